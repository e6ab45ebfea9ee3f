package showrunner.trackers.rendering;

import java.util.List;

/** One tracker's markup for the parts of a description. Every argument is plain text. */
public interface Style {
    /** The markup's name, for a preview. */
    String name();

    String heading(String text);

    /** One paragraph, whose line breaks are kept. */
    String paragraph(List<String> lines);

    String list(List<String> items, boolean numbered);

    String code(String text);

    /** The closing line, which is safe in every markup and must be stored as it is, to be found again. */
    default String verbatim(String line) {
        return line;
    }

    default String document(List<String> blocks) {
        return String.join("\n\n", blocks);
    }
}
