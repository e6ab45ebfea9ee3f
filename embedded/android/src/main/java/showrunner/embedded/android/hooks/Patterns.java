package showrunner.embedded.android.hooks;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Android's regular expressions are ICU's. Where the JDK refuses one, it is tried again in the JDK's spelling. */
public final class Patterns {
    private Patterns() {}

    public static Pattern compile(String regex) {
        return compile(regex, 0);
    }

    public static Pattern compile(String regex, int flags) {
        try {
            return Pattern.compile(regex, flags);
        } catch (PatternSyntaxException refused) {
            try {
                return Pattern.compile(respell(regex), flags);
            } catch (PatternSyntaxException again) {
                throw refused;
            }
        }
    }

    public static boolean matches(String regex, CharSequence input) {
        return compile(regex).matcher(input).matches();
    }

    public static boolean matches(String input, String regex) {
        return compile(regex).matcher(input).matches();
    }

    public static String replaceAll(String input, String regex, String replacement) {
        return compile(regex).matcher(input).replaceAll(replacement);
    }

    public static String replaceFirst(String input, String regex, String replacement) {
        return compile(regex).matcher(input).replaceFirst(replacement);
    }

    public static String[] split(String input, String regex) {
        return split(input, regex, 0);
    }

    public static String[] split(String input, String regex, int limit) {
        return compile(regex).split(input, limit);
    }

    /** ICU has comments, names scripts and properties without "Is", and allows "_" in the name of a group. */
    static String respell(String regex) {
        String properties = Pattern.compile("\\\\([pP])\\{(\\w{3,40})}")
                .matcher(regex.replaceAll("(?<!\\\\)\\(\\?#[^)]{0,500}\\)", ""))
                .replaceAll(name -> isKnown(name.group()) ? "$0" : "\\\\$1{Is$2}");
        return Pattern.compile("(\\(\\?|\\\\k)<(\\w{1,60})>")
                .matcher(properties)
                .replaceAll(group -> "$1<" + group.group(2).replace("_", "") + ">");
    }

    private static boolean isKnown(String property) {
        try {
            return Pattern.compile(property) != null;
        } catch (PatternSyntaxException e) {
            return false;
        }
    }
}
