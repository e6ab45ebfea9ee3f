package showrunner.scenarios.markdown;

import static showrunner.scenarios.markdown.DocumentSection.UNDER_ANY_HEADING;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.markdown.DocumentSection.Entry;
import showrunner.scenarios.markdown.LineLabels.CaseTitle;
import showrunner.scenarios.markdown.LineLabels.Label;
import showrunner.scenarios.markdown.SectionTitles.Title;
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
    private final MarkdownLines document;
    private final LineLabels labels;
    private final ColumnNames columns;
    private final ScriptWording wording;
    private final SectionTitles titles;
    private final FieldBounds bounds;
    private final List<DocumentSection> sections = new ArrayList<>();
    private final ReadingPosition position = new ReadingPosition();
    private boolean titled;

    SectionReader(MarkdownLines document, LineLabels labels, ColumnNames columns, ScriptWording wording) {
        this.document = document;
        this.labels = labels;
        this.columns = columns;
        this.wording = wording;
        this.titles = new SectionTitles(document, labels, wording, position);
        this.bounds = new FieldBounds(wording, position);
    }

    /** The first is what stands above any title. */
    List<DocumentSection> read() {
        sections.add(position.section);
        List<Line> lines = document.lines();
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            List<Line> next = lines.subList(at + 1, Math.min(lines.size(), at + 3));
            if (!document.table(line).isEmpty()) {
                table(line);
            } else if (line.mark() == Mark.CODE) {
                add(line);
            } else {
                titles.of(line, next, at == 0).ifPresentOrElse(title -> start(line, title), () -> take(line));
            }
        }
        return sections;
    }

    private void start(Line line, Title title) {
        boolean ofDocument =
                line.equals(document.lines().get(0)) && LineLabels.title(line).isEmpty();
        start(line.level() > 0 ? line.level() : ofDocument ? 1 : UNDER_ANY_HEADING, line.number(), title.text());
        position.section.id = title.id();
        position.section.named = title.named();
    }

    private void start(int level, int line, String title) {
        DocumentSection parent = position.section;
        while (parent.parent != null && parent.level >= level) {
            parent = parent.parent;
        }
        position.section = new DocumentSection(parent, level, line, title);
        sections.add(position.section);
        position.label = null;
        position.step = null;
        titled = false;
    }

    private void take(Line line) {
        labels.of(line)
                .filter(found -> bounds.opens(found, line))
                .ifPresentOrElse(found -> open(found, line), () -> add(line));
    }

    private void open(Label found, Line line) {
        CaseField field = found.field();
        if (field == CaseField.ID || field == CaseField.TITLE) {
            boolean another = position.step != null
                    || (field == CaseField.ID
                            ? !position.section.id.isEmpty() && !found.rest().contains(position.section.id)
                            : titled);
            if (another || position.section.level == 0) {
                start(line.level() > 0 ? line.level() : UNDER_ANY_HEADING, line.number(), "");
            }
        }
        if (line.level() > 0
                && line.level() <= position.section.level
                && !position.section.named
                && position.step == null) {
            // The heading before this one was a field of the case above, under a name that no list has.
            position.section.ancestors().stream()
                    .filter(above -> above.named && above.level < line.level())
                    .forEach(above -> position.section = above);
        }
        position.section.labels.add(new Entry(field, line, false));
        if (bounds.isBesideStep(found, line)) {
            position.section.add(new Entry(field, line.saying(found.rest()), true));
            return;
        }
        position.label = found;
        position.labelLine = line;
        if (!found.rest().isEmpty()) {
            Lines.marked(line.number(), found.rest(), false)
                    .map(rest -> field == CaseField.STEPS && !rest.isItem() && line.isItem()
                            ? line.saying(rest.text())
                            : rest)
                    .ifPresent(this::put);
        }
    }

    private void add(Line line) {
        if (titles.isStepHeading(line)) {
            position.label = new Label(CaseField.STEPS, "", "", true);
            position.labelLine = position.labelLine != null
                            && position.field() == CaseField.STEPS
                            && position.labelLine.level() > 0
                            && position.labelLine.level() < line.level()
                    ? position.labelLine
                    : null;
        } else if (position.field() == CaseField.REMARK
                && position.step == null
                && line.isItem()
                && wording.actsOnScreen(line.text())) {
            position.label = null;
        } else if (position.label != null && !position.holdsSteps() && bounds.leavesField(position.label, line)) {
            position.label = position.section.has(CaseField.STEPS) && line.isItem()
                    ? new Label(CaseField.STEPS, "", "", false)
                    : null;
        }
        put(line);
    }

    private void put(Line line) {
        CaseField field = position.field();
        if (field == CaseField.ID || field == CaseField.TITLE) {
            name(field, line);
            position.label = null;
            return;
        }
        position.section.add(new Entry(field, line, false));
        boolean listed = line.isItem()
                && (position.step == null || !position.step.isItem() || line.indent() <= position.step.indent());
        if (position.holdsSteps()
                && line.mark() != Mark.CODE
                && (listed || (position.step == null && field == CaseField.STEPS))) {
            position.step = line;
        }
    }

    private void name(CaseField field, Line line) {
        String text = InlineMarkup.unemphasised(line.text()).replace("`", "");
        Optional<CaseTitle> coded =
                LineLabels.title(line).filter(title -> !title.id().isEmpty());
        if (field == CaseField.ID) {
            position.section.id = coded.map(CaseTitle::id).orElse(text);
            position.section.title = coded.map(CaseTitle::title)
                    .filter(title -> !title.isEmpty())
                    .orElse(position.section.title);
        } else if (!position.section.named
                || position.section.title.isEmpty()
                || position.section.title.matches("(?i)\\W*+(?:test ?)?case\\W*+\\d++\\W*+")) {
            position.section.title = text;
            titled = true;
        } else {
            position.section.add(new Entry(CaseField.DESCRIPTION, line, false));
            return;
        }
        position.section.named |= field == CaseField.ID;
        position.section.labels.add(new Entry(field, line, false));
    }

    /** A table of fields has their labels in its first column; any other stands as one entry. */
    private void table(Line line) {
        List<TableRow> rows = document.table(line);
        List<Optional<CaseField>> fields =
                rows.stream().map(row -> labels.field(row.cell(0))).toList();
        boolean ofFields = rows.stream().allMatch(row -> row.cells().size() <= 2)
                && position.field() != CaseField.DATA
                && position.field() != CaseField.EXAMPLES
                && columns.score(rows.get(0).cells()) < 2
                && fields.stream().skip(1).anyMatch(Optional::isPresent);
        if (!ofFields) {
            boolean steps = position.field() != CaseField.EXAMPLES
                    && columns.score(rows.get(0).cells()) > 0;
            position.section.add(new Entry(steps ? CaseField.STEPS : position.field(), line, false));
            position.step = steps ? line : position.step;
            return;
        }
        for (int at = 0; at < rows.size(); at++) {
            TableRow row = rows.get(at);
            if (fields.get(at).isPresent() || !row.cell(0).isEmpty()) {
                var found = new Label(fields.get(at).orElse(CaseField.RECORD), row.cell(0), "", true);
                open(found, new Line(row.line(), 0, Mark.NONE, -1, 0, true, row.cell(0)));
            }
            if (position.label != null) {
                CellLines.of(row.cell(1), row.line()).forEach(item -> put(asItem(item)));
            }
        }
        position.label = null;
    }

    private static Line asItem(Line line) {
        return line.isItem() ? line : new Line(line.number(), 0, Mark.BULLET, -1, 0, false, line.text());
    }
}
