package showrunner.scenarios.markdown;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import showrunner.language.syntax.Quotations;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Line.Mark;
import showrunner.scenarios.reports.Lines;
import showrunner.text.MarkdownTable;
import showrunner.text.TableRow;

/**
 * A document's blocks, as commonmark finds them, in the order of their lines. The text of each is its source, since an
 * author's own numbers, quotes and line breaks carry meaning that rendering loses.
 */
final class MarkdownLines {
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--(?:(?!<!--).){0,5000}?-->");
    private static final Pattern RULE = Pattern.compile("[-=_*+~#|: \\t]{3,}+");
    private static final Set<String> PROSE_LANGUAGES = Set.of("gherkin", "feature", "cucumber");
    private static final int WRAPPED_WIDTH = 60;

    /** Twice what a step may have, so that joining stops only in a text that will be refused. */
    private static final int LONGEST_JOINED = 20_000;

    private final List<String> source;
    private final List<Line> lines = new ArrayList<>();
    private final Map<Integer, List<TableRow>> tables = new HashMap<>();
    private final Map<Integer, Integer> joinedTo = new HashMap<>();
    private final LineLabels labels;
    private int tableStart = -1;
    private int lastRow = -1;

    MarkdownLines(String text, LineLabels labels) {
        this.labels = labels;
        String plain = HtmlTables.rewritten(uncommented(Lines.visible(text)));
        source = plain.lines().toList();
        // People indent as they like, so indentation makes no code.
        Node document = Parser.builder()
                .enabledBlockTypes(Set.of(
                        Heading.class, FencedCodeBlock.class, ThematicBreak.class, BlockQuote.class, ListBlock.class))
                .extensions(List.of(TablesExtension.create()))
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .inlineParserFactory(context -> (content, node) -> {})
                .build()
                .parse(plain);
        Deque<Node> open = new ArrayDeque<>(List.of(document));
        while (!open.isEmpty()) {
            Node node = open.pop();
            if (!take(node)) {
                for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
                    open.push(child);
                }
            }
        }
    }

    /** A table stands among them as its first line. */
    List<Line> lines() {
        return lines;
    }

    /** The rows of the table that starts at this line; none if it is no table. */
    List<TableRow> table(Line line) {
        return tables.getOrDefault(line.number(), List.of());
    }

    String source(int line) {
        return source.get(line - 1);
    }

    /** The lines that say something and are not among these, nor the wrapped rest of one. */
    List<Integer> otherThan(Set<Integer> used) {
        return Stream.iterate(1, line -> line <= source.size(), line -> line + 1)
                .filter(line -> !used.contains(joinedTo.getOrDefault(line, line))
                        && source(line).codePoints().anyMatch(Character::isLetterOrDigit)
                        && !source(line).strip().startsWith("```"))
                .toList();
    }

    private static String uncommented(String text) {
        if (!text.contains("<!--")) {
            return text;
        }
        String masked = String.join("\n", text.lines().map(Quotations::masked).toList());
        return COMMENT.matcher(text)
                .replaceAll(found -> masked.charAt(found.start()) == '"'
                        ? "$0"
                        : found.group().replaceAll(".++", ""));
    }

    /** @return false for a block that holds other blocks */
    private boolean take(Node node) {
        List<Integer> numbers = node.getSourceSpans().stream()
                .map(SourceSpan::getLineIndex)
                .distinct()
                .map(index -> index + 1)
                .toList();
        if (node instanceof Heading heading) {
            heading(heading, numbers);
        } else if (node instanceof TableBlock) {
            numbers.forEach(this::row);
        } else if (node instanceof FencedCodeBlock code) {
            // A fence that is never closed is a slip, and hides nothing.
            if (code.getClosingFenceLength() == null || PROSE_LANGUAGES.contains(code.getInfo()) || holdsCase(code)) {
                numbers.stream()
                        .filter(line -> !text(line).strip().startsWith("```"))
                        .forEach(line -> add(line, false));
            } else {
                numbers.stream()
                        .skip(1)
                        .limit(Math.max(0, numbers.size() - 2))
                        .filter(line -> !text(line).isBlank())
                        .forEach(line -> lines.add(new Line(
                                line, 0, Mark.CODE, -1, 0, false, text(line).strip())));
            }
        } else if (node instanceof Paragraph) {
            numbers.forEach(line -> add(line, line > numbers.get(0)));
        } else {
            return false;
        }
        return true;
    }

    /** People fence a whole case to keep its line breaks. */
    private boolean holdsCase(FencedCodeBlock code) {
        return Set.of("", "text", "txt").contains(code.getInfo())
                && code.getLiteral()
                        .lines()
                        .anyMatch(line -> line.strip().startsWith("Then ")
                                || (line.contains(":")
                                        && labels.field(line.substring(0, line.indexOf(':')))
                                                .equals(Optional.of(CaseField.STEPS))));
    }

    /** A rule typed right under a sentence, or under several lines, was not meant to make a heading of them. */
    private void heading(Heading heading, List<Integer> numbers) {
        String first = text(numbers.get(0)).strip();
        if (numbers.size() == 2
                && first.length() < 80
                && !first.endsWith(".")
                && !LineLabels.ANY.matcher(first).lookingAt()) {
            Lines.marked(numbers.get(0), "#".repeat(heading.getLevel()) + " " + first, true)
                    .ifPresent(lines::add);
        } else {
            numbers.forEach(line -> add(line, line > numbers.get(0)));
        }
    }

    private void add(int number, boolean sameParagraph) {
        String text = text(number);
        if (text.strip().startsWith("|")) {
            row(number);
            return;
        }
        boolean apart = number == 1
                || text(number - 1).isBlank()
                || RULE.matcher(text(number - 1)).matches()
                || text(number - 1).startsWith("#");
        Lines.marked(number, text, apart).ifPresent(line -> {
            Line last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
            if (sameParagraph && last != null && table(last).isEmpty() && wraps(last, line)) {
                lines.set(lines.size() - 1, last.saying(last.text() + " " + line.text()));
                joinedTo.put(number, last.number());
            } else {
                lines.add(line);
            }
        });
    }

    private boolean wraps(Line last, Line line) {
        String before = last.text();
        if (line.mark() != Mark.NONE
                || line.level() > 0
                || before.isEmpty()
                || before.length() >= LONGEST_JOINED
                || ".!?:".indexOf(before.charAt(before.length() - 1)) >= 0
                || LineLabels.ANY.matcher(line.text()).lookingAt()) {
            return false;
        }
        boolean dangles =
                before.endsWith("->") || before.endsWith(" >") || before.endsWith("→") || before.endsWith(",");
        boolean lower = Character.isLowerCase(line.text().charAt(0));
        return dangles || (lower && (last.isItem() || before.length() >= WRAPPED_WIDTH));
    }

    private void row(int number) {
        if (number != lastRow + 1) {
            tableStart = number;
            lines.add(new Line(number, 0, Mark.NONE, -1, 0, true, text(number).strip()));
        }
        lastRow = number;
        String row = text(number).strip();
        if (!RULE.matcher(row).matches()) {
            List<String> cells = MarkdownTable.cells(row);
            tables.computeIfAbsent(tableStart, start -> new ArrayList<>()).add(new TableRow(number, cells));
        }
    }

    private String text(int number) {
        return Lines.unquoted(source(number));
    }
}
