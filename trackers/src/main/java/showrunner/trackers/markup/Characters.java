package showrunner.trackers.markup;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Gives texts that look the same the same characters, however they were pasted and saved. */
public final class Characters {
    /** Terminal colours, a spreadsheet's carriage return, control characters and marks that take no room. */
    private static final Pattern UNSEEN =
            Pattern.compile("\\e\\[[\\d;]{0,20}m|_x000D_|[\\p{Cc}\u00ad\u200b\u2060\ufeff&&[^\\n\\t]]");

    private Characters() {}

    /** The text with composed accents, ordinary spaces, line feeds, and no other control characters but tabs. */
    public static String plain(String text) {
        String spaced = text.replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\u00a0', ' ')
                .replace('\u202f', ' ');
        return Normalizer.normalize(UNSEEN.matcher(spaced).replaceAll(""), Normalizer.Form.NFC);
    }
}
