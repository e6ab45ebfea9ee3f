package showrunner.trackers.rendering;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.text.Excerpt;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.IssueDraft;

/** A draft's title and description in one markup, within that tracker's limits. */
public record Rendered(String title, String body, boolean shortened) {
    private static final int MAX_TITLE = 255;
    private static final int LEAST_CODE = 2000;
    private static final String CUT = " [shortened]";
    private static final Pattern CONTROLS =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069&&[^\\n\\t]]");

    /** @param pictures blocks, already in the markup, that follow the sections */
    public static Rendered of(IssueDraft draft, Style style, int limit, List<String> pictures) {
        int code = limit;
        int text = limit;
        while (true) {
            List<String> blocks = new ArrayList<>();
            for (IssueDraft.Section section : draft.sections()) {
                List<String> content = content(section, style, code, text);
                if (!content.isEmpty() && !line(section.heading()).isEmpty()) {
                    blocks.add(style.heading(cut(line(section.heading()), MAX_TITLE)));
                }
                blocks.addAll(content);
            }
            blocks.addAll(pictures);
            blocks.add(style.verbatim(Fingerprints.line(draft.fingerprint())));
            String body = style.document(blocks);
            if (body.length() <= limit) {
                return new Rendered(title(draft), body, code < limit);
            }
            if (text == 0) {
                throw new BadSourceException(
                        "The issue has too many sections for the tracker's limit of " + limit + " characters.");
            }
            if (code > LEAST_CODE) {
                code = code * 3 / 4;
            } else {
                text = text * 3 / 4;
            }
        }
    }

    /** A title has no markup to escape with, yet mentions and references work in it. A word joiner ends them unseen. */
    private static String title(IssueDraft draft) {
        String title = line(draft.title()).replaceAll("@(?=\\w)|[#!](?=\\d)", "$0\u2060");
        return title.isEmpty()
                ? "Finding " + draft.fingerprint()
                : title.length() > MAX_TITLE ? Excerpt.ofLength(title, MAX_TITLE - 1) + "…" : title;
    }

    private static List<String> content(IssueDraft.Section section, Style style, int codeLimit, int textLimit) {
        if (section instanceof IssueDraft.Code code) {
            return clean(code.text()).isBlank()
                    ? List.of()
                    : List.of(style.code(cut(clean(code.text()).stripTrailing(), codeLimit)));
        }
        if (section instanceof IssueDraft.Text text) {
            return Stream.of(cut(clean(text.text()), textLimit).split("\\n\\h*+\\n"))
                    .map(Rendered::lines)
                    .filter(lines -> !lines.isEmpty())
                    .map(style::paragraph)
                    .toList();
        }
        List<String> given =
                section instanceof IssueDraft.Steps steps ? steps.steps() : ((IssueDraft.Bullets) section).items();
        List<String> items =
                lines(cut(given.stream().map(Rendered::line).collect(Collectors.joining("\n")), textLimit));
        return items.isEmpty() ? List.of() : List.of(style.list(items, section instanceof IssueDraft.Steps));
    }

    private static List<String> lines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    private static String line(String text) {
        return String.join(" ", lines(clean(text)));
    }

    private static String clean(String text) {
        return CONTROLS.matcher(text.replaceAll("\\R", "\n")).replaceAll("");
    }

    private static String cut(String text, int limit) {
        return text.length() <= limit ? text : Excerpt.ofLength(text, limit) + CUT;
    }
}
