package showrunner.reports.finding;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.regex.Pattern;

/**
 * Which bug a finding is.
 *
 * @param id the fingerprint of its cause: the same for the same bug in any run, build or workspace
 * @param check the name of what noticed it
 * @param alias its fingerprint today, if it keeps the id that an earlier release gave it; else empty
 */
public record Cause(
        String id,
        Finding.Kind kind,
        String check,
        String screenId,
        String screenName,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String alias) {
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");

    public Cause {
        if (!isId(id)) {
            throw new IllegalArgumentException("a finding's id names its folder, and this one cannot: " + id);
        }
    }

    static boolean isId(String text) {
        return ID.matcher(text).matches();
    }
}
