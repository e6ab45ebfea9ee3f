package showrunner.trackers.rendering;

import java.util.List;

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
    public String code(String text) {
        return text.indent(4).stripTrailing();
    }
}
