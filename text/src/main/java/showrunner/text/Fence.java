package showrunner.text;

import java.util.regex.Pattern;

/** A Markdown code block that its content cannot close. */
public final class Fence {
    private static final Pattern TICKS = Pattern.compile("`+");

    private Fence() {}

    public static String around(String code) {
        String fence = "`".repeat(Math.max(3, longestRun(code) + 1));
        return fence + "\n" + code.replaceFirst("^\\n+", "").stripTrailing() + "\n" + fence;
    }

    /** The most backticks in a row. */
    public static int longestRun(String text) {
        return TICKS.matcher(text)
                .results()
                .mapToInt(run -> run.end() - run.start())
                .max()
                .orElse(0);
    }
}
