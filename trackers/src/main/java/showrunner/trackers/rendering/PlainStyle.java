package showrunner.trackers.rendering;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Bugzilla's comments, which are plain text. */
public final class PlainStyle implements Style {
    @Override
    public String name() {
        return "plain text";
    }

    @Override
    public String heading(String text) {
        return text + ":";
    }

    @Override
    public String paragraph(List<String> lines) {
        return String.join("\n", lines);
    }

    @Override
    public String list(List<String> items, boolean numbered) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> (numbered ? (i + 1) + ". " : "- ") + items.get(i))
                .collect(Collectors.joining("\n"));
    }

    @Override
    public String code(String text) {
        return text.indent(4).stripTrailing();
    }
}
