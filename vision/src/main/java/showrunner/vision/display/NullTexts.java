package showrunner.vision.display;

import java.util.regex.Pattern;

/** Tells a missing value that was printed from prose that speaks of null. */
final class NullTexts {
    private static final int LONGEST_LABEL = 80;
    private static final Pattern ALONE = Pattern.compile("[(<\\[]?(null|NULL|undefined|NaN|\\[object Object])[)>\\]]?");
    private static final Pattern AMONG_WORDS =
            Pattern.compile("(?<![A-Za-z/_'\"`-])(null(null)?|NULL|NaN)(?![A-Za-z_'\"`-])");
    private static final Pattern PROSE = Pattern.compile(
            "(?i)\\b(a|the|not|non|is|be|or|if|auf|bei|gleich) null|null (and void|hypothesis|pointer|value|reference|object|check|safety|character|terminat)");

    private NullTexts() {}

    /** How sure it is that the text shows a missing value; 0 if it does not. */
    static double confidence(String text) {
        String label = text.strip();
        if (label.length() > LONGEST_LABEL) {
            return 0;
        }
        if (ALONE.matcher(label).matches()) {
            return 0.99;
        }
        return AMONG_WORDS.matcher(label).find() && !PROSE.matcher(label).find() ? 0.96 : 0;
    }
}
