package showrunner.prompts;

import java.util.regex.Pattern;

/** Sets text from an app or a tracker apart from a prompt's instructions. */
public final class Quoted {
    private static final Pattern FENCE = Pattern.compile("(?i)<(?=[\\s\\p{Cf}/]*+data\\b)");

    private Quoted() {}

    /** The text between {@code <data label="...">} and {@code </data>}. Nothing in it can close that fence. */
    public static String data(String label, String text) {
        String name = label.replaceAll("[\"<>\\p{Cntrl}]", " ");
        return "<data label=\"" + name + "\">\n" + FENCE.matcher(text).replaceAll("&lt;") + "\n</data>";
    }
}
