package showrunner.scenarios.markdown;

import static showrunner.scenarios.markdown.DocumentSection.UNDER_ANY_HEADING;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.markdown.DocumentSection.Entry;
import showrunner.scenarios.markdown.LineLabels.CaseTitle;
import showrunner.scenarios.markdown.LineLabels.Label;
import showrunner.scenarios.reports.InlineMarkup;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Line.Mark;
import showrunner.scenarios.reports.Lines;
import showrunner.scenarios.reports.ScriptWording;
import showrunner.scenarios.tables.CellLines;
import showrunner.scenarios.tables.ColumnNames;
import showrunner.text.TableRow;

/** Sorts a document's lines under its titles, and within each under the labels of a test case's fields. */
final class SectionReader {
    private static final Pattern STEP_HEADING = Pattern.compile("(?i)\\W*+step ?#?\\d");
    private static final int LONGEST_TITLE = 120;

    private final MarkdownLines document;
    private final LineLabels labels;
    private final ColumnNames columns;
    private final ScriptWording wording;
    private final List<DocumentSection> sections = new ArrayList<>();
    private DocumentSection section = new DocumentSection(null, 0, 1, "");

    /** The label that the next line stands under, and the line that has it. */
    private @Nullable Label label;

    private @Nullable Line labelLine;

    /** The latest item of the section's steps that is not nested in another. */
    private @Nullable Line step;

    private boolean titled;

    SectionReader(MarkdownLines document, LineLabels labels, ColumnNames columns, ScriptWording wording) {
        this.document = document;
        this.labels = labels;
        this.columns = columns;
        this.wording = wording;
    }

    /** The first is what stands above any title. */
    List<DocumentSection> read() {
        sections.add(section);
        List<Line> lines = document.lines();
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            List<Line> next = lines.subList(at + 1, Math.min(lines.size(), at + 3));
            if (!document.table(line).isEmpty()) {
                table(line);
            } else if (line.mark() == Mark.CODE) {
                add(line);
            } else if (!takeTitle(line, next, at == 0)) {
                labels.of(line)
                        .filter(found -> opens(found, line))
                        .ifPresentOrElse(found -> open(found, line), () -> add(line));
            }
        }
        return sections;
    }

    private boolean takeTitle(Line line, List<Line> next, boolean first) {
        Optional<Label> found = labels.of(line).filter(any -> !isScreenName(any, line, next, first));
        boolean namesField = found.filter(any -> any.field() == CaseField.ID
                        || (any.field() == CaseField.TITLE && (any.rest().isEmpty() || isUntitledCase())))
                .isPresent();
        boolean stands = line.level() > 0 || !line.isItem() || opensFields(line, next);
        Optional<CaseTitle> named = stands && !namesField ? LineLabels.title(line) : Optional.empty();
        if (named.isPresent() && (line.level() > 0 || line.apart() || step == null || line.indent() == 0)) {
            start(line, named.get().title());
            section.id = named.get().id();
            section.named = true;
            return true;
        }
        if (found.isPresent() || isStepHeading(line) || !(line.level() > 0 || isPlainTitle(line, next, first))) {
            return false;
        }
        start(line, InlineMarkup.unemphasised(line.text()));
        return true;
    }

    private boolean isUntitledCase() {
        return !section.id.isEmpty() && step == null;
    }

    /** "## Notes" over "Tap New" is a part of the story, and so is any first heading. */
    private boolean isScreenName(Label found, Line line, List<Line> next, boolean first) {
        boolean weak = found.field() == CaseField.REMARK
                || found.field() == CaseField.RECORD
                || found.field() == CaseField.TAGS
                || found.field() == CaseField.DATA
                || found.field() == CaseField.TITLE;
        if (line.level() == 0 || !weak) {
            return false;
        }
        if (line.level() == 1 && found.field() != CaseField.TITLE) {
            return !section.named;
        }
        boolean overSteps = !next.isEmpty()
                && ((next.get(0).isItem()
                                && found.field() != CaseField.RECORD
                                && !section.has(CaseField.STEPS)
                                && wording.actsOnScreen(next.get(0).text()))
                        || next.get(0).level() > line.level()
                        || (found.field() == CaseField.TITLE
                                && !document.table(next.get(0)).isEmpty()));
        return overSteps || (first && found.rest().isEmpty());
    }

    private boolean isStepHeading(Line line) {
        boolean underSteps = field() == CaseField.STEPS && labelLine != null && line.level() > labelLine.level();
        return line.level() > 0
                && line.mark() == Mark.NUMBER
                && ((underSteps && labelLine != null && labelLine.level() > 0)
                        || STEP_HEADING.matcher(document.source(line.number())).lookingAt());
    }

    /** A short line that stands alone above a list, above a field or, at the very top, above more text. */
    private boolean isPlainTitle(Line line, List<Line> next, boolean first) {
        if (opensFields(line, next)) {
            return true;
        }
        String text = InlineMarkup.unemphasised(line.text());
        if (next.isEmpty()
                || line.isItem()
                || !line.apart()
                || text.length() > LONGEST_TITLE
                || text.endsWith(".")
                || LineLabels.ANY.matcher(text).lookingAt()) {
            return false;
        }
        Line below = next.get(0);
        boolean overField = labels.of(below)
                .filter(found -> found.field() == CaseField.STEPS || found.field() == CaseField.PRECONDITIONS)
                .isPresent();
        if (first) {
            boolean spacedOut = next.size() > 1 && next.get(1).apart();
            return below.isItem() || overField || (below.apart() && (!spacedOut || !wording.instructs(text)));
        }
        boolean awaited = label != null && label.rest().isEmpty() && !section.has(label.field());
        return !awaited
                && !text.endsWith(":")
                && (step != null
                        || section.level == UNDER_ANY_HEADING
                        || text.length() < line.text().length())
                && (below.ordinal() == 1 || (overField && step != null));
    }

    /** An item of a list of cases, with the case's fields nested in it. */
    private boolean opensFields(Line line, List<Line> next) {
        return line.isItem()
                && line.level() == 0
                && labels.of(line).isEmpty()
                && next.stream()
                        .takeWhile(below -> below.indent() > line.indent())
                        .flatMap(below -> labels.of(below).stream())
                        .anyMatch(found -> found.field() == CaseField.PRECONDITIONS
                                || (found.field() == CaseField.STEPS
                                        && !found.name().matches("(?i)action")));
    }

    private void start(Line line, String title) {
        boolean ofDocument =
                line.equals(document.lines().get(0)) && LineLabels.title(line).isEmpty();
        start(line.level() > 0 ? line.level() : ofDocument ? 1 : UNDER_ANY_HEADING, line.number(), title);
    }

    private void start(int level, int line, String title) {
        DocumentSection parent = section;
        while (parent.parent != null && parent.level >= level) {
            parent = parent.parent;
        }
        section = new DocumentSection(parent, level, line, title);
        sections.add(section);
        label = null;
        step = null;
        titled = false;
    }

    /** Among steps, "Name: Ann" is something to type. */
    private boolean opens(Label found, Line line) {
        CaseField field = found.field();
        if (line.level() > 0 || field.isResult() || field == CaseField.STEPS || field == CaseField.EXAMPLES) {
            return true;
        }
        boolean inList =
                (field() == CaseField.DATA || field() == CaseField.PRECONDITIONS || field() == CaseField.EXPECTED)
                        && labelLine != null
                        && line.isItem()
                        && (!labelLine.isItem() || line.indent() > labelLine.indent())
                        && label != null
                        && label.rest().isEmpty();
        if (inList && !found.rest().isEmpty() && (field() == CaseField.DATA || field != CaseField.PRECONDITIONS)) {
            return false;
        }
        if (field == CaseField.REMARK && line.isItem() && wording.actsOnScreen(found.rest())) {
            return false;
        }
        if (step == null || !holdsSteps() || field == CaseField.DATA || field == CaseField.PRECONDITIONS) {
            return found.marked() || !line.isItem() || line.mark() == Mark.BULLET;
        }
        boolean sibling = line.isItem() && line.mark() == step.mark() && line.indent() == step.indent();
        return !(line.isItem() && line.indent() > step.indent())
                && !(sibling && (!found.marked() || field == CaseField.RECORD || field == CaseField.REMARK))
                && (found.marked() || line.apart() || step.isItem());
    }

    private void open(Label found, Line line) {
        CaseField field = found.field();
        if (field == CaseField.ID || field == CaseField.TITLE) {
            boolean another = step != null
                    || (field == CaseField.ID
                            ? !section.id.isEmpty() && !found.rest().contains(section.id)
                            : titled);
            if (another || section.level == 0) {
                start(line.level() > 0 ? line.level() : UNDER_ANY_HEADING, line.number(), "");
            }
        }
        if (line.level() > 0 && line.level() <= section.level && !section.named && step == null) {
            // The heading before this one was a field of the case above, under a name that no list has.
            section.ancestors().stream()
                    .filter(above -> above.named && above.level < line.level())
                    .forEach(above -> section = above);
        }
        section.labels.add(new Entry(field, line, false));
        boolean inList = step != null
                && (line.indent() > step.indent() + 1 || (line.isItem() && line.indent() >= step.indent()));
        boolean beside = field.isResult()
                && holdsSteps()
                && line.level() == 0
                && !found.rest().isEmpty()
                && (inList || found.name().equalsIgnoreCase("expect"));
        if (beside) {
            section.add(new Entry(field, line.saying(found.rest()), true));
            return;
        }
        label = found;
        labelLine = line;
        if (!found.rest().isEmpty()) {
            Lines.marked(line.number(), found.rest(), false)
                    .map(rest -> field == CaseField.STEPS && !rest.isItem() && line.isItem()
                            ? line.saying(rest.text())
                            : rest)
                    .ifPresent(this::put);
        }
    }

    private void add(Line line) {
        if (isStepHeading(line)) {
            label = new Label(CaseField.STEPS, "", "", true);
            labelLine = labelLine != null
                            && field() == CaseField.STEPS
                            && labelLine.level() > 0
                            && labelLine.level() < line.level()
                    ? labelLine
                    : null;
        } else if (field() == CaseField.REMARK && step == null && line.isItem() && wording.actsOnScreen(line.text())) {
            label = null;
        } else if (label != null && !holdsSteps() && leavesField(label, line)) {
            label = section.has(CaseField.STEPS) && line.isItem() ? new Label(CaseField.STEPS, "", "", false) : null;
        }
        put(line);
    }

    private void put(Line line) {
        CaseField field = field();
        if (field == CaseField.ID || field == CaseField.TITLE) {
            name(field, line);
            label = null;
            return;
        }
        section.add(new Entry(field, line, false));
        boolean listed = line.isItem() && (step == null || !step.isItem() || line.indent() <= step.indent());
        if (holdsSteps() && line.mark() != Mark.CODE && (listed || (step == null && field == CaseField.STEPS))) {
            step = line;
        }
    }

    private void name(CaseField field, Line line) {
        String text = InlineMarkup.unemphasised(line.text()).replace("`", "");
        Optional<CaseTitle> coded =
                LineLabels.title(line).filter(title -> !title.id().isEmpty());
        if (field == CaseField.ID) {
            section.id = coded.map(CaseTitle::id).orElse(text);
            section.title = coded.map(CaseTitle::title)
                    .filter(title -> !title.isEmpty())
                    .orElse(section.title);
        } else if (!section.named
                || section.title.isEmpty()
                || section.title.matches("(?i)\\W*+(?:test ?)?case\\W*+\\d++\\W*+")) {
            section.title = text;
            titled = true;
        } else {
            section.add(new Entry(CaseField.DESCRIPTION, line, false));
            return;
        }
        section.named |= field == CaseField.ID;
        section.labels.add(new Entry(field, line, false));
    }

    /** Steps need no label of their own after preconditions, nor after a result that interrupted them. */
    private boolean leavesField(Label open, Line line) {
        Entry last = section.entries.isEmpty() ? null : section.entries.get(section.entries.size() - 1);
        if (last == null || last.field() != open.field() || line.mark() == Mark.CODE) {
            return false;
        }
        Line before = last.line();
        boolean inline = !open.rest().isEmpty() && !before.text().endsWith(":");
        if (!line.isItem()) {
            return (inline
                            || (before.isItem()
                                    && open.field() == CaseField.PRECONDITIONS
                                    && wording.instructs(line.text())))
                    && (line.apart() || (inline && wording.actsOnScreen(line.text())));
        }
        if (before.isItem() && line.indent() > before.indent() + 1) {
            return false;
        }
        if (open.field().isResult()) {
            boolean goesOn = step != null
                    && line.ordinal() > 1
                    && line.ordinal() == step.ordinal() + 1
                    && (before.mark() != Mark.NUMBER || line.indent() < before.indent());
            return goesOn || (inline && !before.isItem() && wording.instructs(line.text()));
        }
        if (line.mark() == Mark.NUMBER) {
            boolean another = before.mark() != Mark.NUMBER || line.ordinal() < before.ordinal();
            return another
                    && (open.field() == CaseField.PRECONDITIONS
                            || inline
                            || !open.marked()
                            || wording.actsOnScreen(line.text()));
        }
        return (line.apart() || (inline && !before.isItem())) && wording.actsOnScreen(line.text());
    }

    /** A table of fields has their labels in its first column; any other stands as one entry. */
    private void table(Line line) {
        List<TableRow> rows = document.table(line);
        List<Optional<CaseField>> fields =
                rows.stream().map(row -> labels.field(row.cell(0))).toList();
        boolean ofFields = rows.stream().allMatch(row -> row.cells().size() <= 2)
                && field() != CaseField.DATA
                && field() != CaseField.EXAMPLES
                && columns.score(rows.get(0).cells()) < 2
                && fields.stream().skip(1).anyMatch(Optional::isPresent);
        if (!ofFields) {
            boolean steps =
                    field() != CaseField.EXAMPLES && columns.score(rows.get(0).cells()) > 0;
            section.add(new Entry(steps ? CaseField.STEPS : field(), line, false));
            step = steps ? line : step;
            return;
        }
        for (int at = 0; at < rows.size(); at++) {
            TableRow row = rows.get(at);
            if (fields.get(at).isPresent() || !row.cell(0).isEmpty()) {
                var found = new Label(fields.get(at).orElse(CaseField.RECORD), row.cell(0), "", true);
                open(found, new Line(row.line(), 0, Mark.NONE, -1, 0, true, row.cell(0)));
            }
            if (label != null) {
                CellLines.of(row.cell(1), row.line()).forEach(item -> put(asItem(item)));
            }
        }
        label = null;
    }

    private static Line asItem(Line line) {
        return line.isItem() ? line : new Line(line.number(), 0, Mark.BULLET, -1, 0, false, line.text());
    }

    private boolean holdsSteps() {
        return field() == null || field() == CaseField.STEPS;
    }

    private @Nullable CaseField field() {
        return label == null ? null : label.field();
    }
}
