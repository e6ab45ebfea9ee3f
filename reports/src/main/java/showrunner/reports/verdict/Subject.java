package showrunner.reports.verdict;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;

/**
 * The finding or oracle that a verdict is about, as it read at the time. A fresh CI runner has the verdicts but not the
 * findings, so this holds all that a verdict teaches.
 *
 * @param oracles the ids of the oracles behind the finding
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Subject(
        String id,
        String summary,
        String screenId,
        List<String> preconditions,
        List<String> steps,
        String expected,
        String actual,
        List<String> oracles) {
    public static Subject named(String id, String summary) {
        return new Subject(id, summary, "", List.of(), List.of(), "", "", List.of());
    }
}
