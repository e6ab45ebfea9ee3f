package showrunner.scenarios.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.scenarios.reports.InlineMarkup;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Lines;
import showrunner.scenarios.reports.Sentences;

/** Cuts a cell into its items. */
public final class CellLines {
    private static final Pattern BREAK = Pattern.compile("(?i)\\R|</?br ?/?>|</(?:p|li|div)>");

    private static final Pattern STAR = Pattern.compile("^ *+\\*(?=[^*]++$)");

    /** Qase writes each item as {@code 1. "Tap Save"}. */
    private static final Pattern WRAPPED =
            Pattern.compile("(?m)^(\\d{1,4}\\. )\"((?s:.*?))\"$(?=\\s*+(?:\\d{1,4}\\. \"|\\z))");

    private CellLines() {}

    /** Each item has the number of the cell's row. An unmarked line in a list goes on with the item above it. */
    public static List<Line> of(String cell, int row) {
        List<Line> items = new ArrayList<>();
        for (String text : BREAK.split(cell.startsWith("1. \"") && cell.endsWith("\"") ? unwrapped(cell) : cell)) {
            for (Line line : Lines.marked(row, STAR.matcher(Lines.visible(text)).replaceFirst("* "), false).stream()
                    .toList()) {
                Line last = items.isEmpty() ? null : items.get(items.size() - 1);
                if (last != null
                        && !line.isItem()
                        && last.isItem()
                        && Character.isLowerCase(line.text().charAt(0))
                        && !line.text().contains(":")) {
                    items.set(items.size() - 1, last.saying(last.text() + " " + line.text()));
                } else {
                    items.addAll(Sentences.items(line));
                }
            }
        }
        return items;
    }

    /** The cell as one line, without markup. */
    static String text(String cell) {
        return InlineMarkup.unemphasised(InlineMarkup.removed(cell).replaceAll("\\s+", " "));
    }

    private static String unwrapped(String cell) {
        return WRAPPED.matcher(cell)
                .replaceAll(item -> Matcher.quoteReplacement(item.group(1)
                        + (item.group(2).isBlank()
                                ? "-"
                                : item.group(2).replace("\\\"", "\"").replace('\n', ' '))));
    }
}
