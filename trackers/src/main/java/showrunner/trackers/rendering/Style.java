package showrunner.trackers.rendering;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One tracker's markup for the parts of a description. Every argument is plain text. */
public interface Style {
    /** The markup's name, for a preview. */
    String name();

    String heading(String text);

    /** One paragraph, whose line breaks are kept. */
    String paragraph(List<String> lines);

    default String list(List<String> items, boolean numbered) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> (numbered ? (i + 1) + ". " : "- ") + paragraph(List.of(items.get(i))))
                .collect(Collectors.joining("\n"));
    }

    String code(String text);

    /** The closing line, which is safe in every markup and must be stored as it is, to be found again. */
    default String verbatim(String line) {
        return line;
    }

    default String document(List<String> blocks) {
        return String.join("\n\n", blocks);
    }
}
