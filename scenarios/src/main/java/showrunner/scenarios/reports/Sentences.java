package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.language.syntax.Quotations;

/** Cuts a line into sentences, but never inside a quotation or brackets. */
public final class Sentences {
    private static final Pattern END = Pattern.compile(
            "(?=[.!?])(?<!\\b(?i:e\\.g|i\\.e|eg|ie|ex|vs|approx|etc|no|incl|resp|ca|mr|dr))(?<!\\b\\p{Lu}\\.\\p{Lu})(?<![.!? ])[.!?]++[*_]{0,2}+ ++(?=[^-=>(])");
    private static final Pattern NUMBERED = Pattern.compile("(?:^|[ ,;])\\(?(\\d{1,2})[.)] (?=\\p{L})");

    private Sentences() {}

    public static List<String> of(String text) {
        String masked = masked(text);
        List<String> sentences = new ArrayList<>();
        int start = 0;
        for (Matcher end = END.matcher(masked); end.find(); start = end.end()) {
            sentences.add(text.substring(start, end.end()).strip());
        }
        sentences.add(text.substring(start).strip());
        return sentences.stream()
                .map(InlineMarkup::unemphasised)
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    /** A list typed on one line, "1. Open it 2. Tap Save", as its items; any other line as it is. */
    public static List<Line> items(Line line) {
        List<Line> items = new ArrayList<>();
        Line current = line;
        int start = 0;
        Matcher number = NUMBERED.matcher(line.text().contains("2") || line.ordinal() > 1 ? masked(line.text()) : "");
        while (number.find()) {
            int ordinal = Integer.parseInt(number.group(1));
            boolean counts = !line.text().regionMatches(true, number.start() - 4, "step", 0, 4);
            if (counts && ordinal == Math.max(0, current.ordinal()) + 1) {
                items.add(current.saying(
                        line.text().substring(start, number.start()).strip()));
                current = new Line(line.number(), line.indent(), Line.Mark.NUMBER, ordinal, 0, false, "");
                start = number.end();
            }
        }
        items.add(current.saying(line.text().substring(start)));
        items.removeIf(item -> item.text().isEmpty());
        return current.ordinal() > 1 && (line.ordinal() <= 1 || items.size() > 2) ? items : List.of(line);
    }

    /** The text with quotations, and what stands in brackets, blanked out. */
    static String masked(String text) {
        char[] masked = Quotations.masked(text).toCharArray();
        int open = -1;
        for (int at = 0; at < masked.length; at++) {
            if (masked[at] == '(') {
                open = at;
            } else if (masked[at] == ')' && open >= 0) {
                if (at - open > 3) {
                    Arrays.fill(masked, open + 1, at, '"');
                }
                open = -1;
            }
        }
        return new String(masked);
    }
}
