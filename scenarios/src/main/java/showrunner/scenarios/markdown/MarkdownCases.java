package showrunner.scenarios.markdown;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.cases.CaseVocabulary;
import showrunner.scenarios.cases.GherkinSteps;
import showrunner.scenarios.cases.Remarks;
import showrunner.scenarios.cases.WrittenCase;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Line.Mark;
import showrunner.scenarios.reports.ScriptWording;
import showrunner.scenarios.tables.CaseTable;
import showrunner.scenarios.tables.ColumnNames;
import showrunner.text.TableRow;

/** Decides which sections of one document are cases, which are parts of a case, and which are only about them. */
public final class MarkdownCases {
    private static final Pattern PART = Pattern.compile("(?i)\\b(?:part|phase|stage)\\b");
    private static final Pattern OF_TESTING =
            Pattern.compile("(?i)\\W*+(?:test ?(?:case|steps?|data)|execution|pass\\W++fail).*+");

    private final MarkdownLines document;
    private final ScriptWording wording;
    private final Remarks remarks;
    private final List<DocumentSection> sections;
    private final Map<Integer, CaseTable> tables = new HashMap<>();
    private final Set<DocumentSection> parents = new HashSet<>();
    private final Set<DocumentSection> introductions = new HashSet<>();
    private final Set<DocumentSection> sharing = new HashSet<>();
    private final Map<DocumentSection, WrittenCase> owners = new HashMap<>();
    private final List<WrittenCase> cases = new ArrayList<>();
    private final boolean formal;
    private final boolean listed;

    /** Whether its cases have ids or stand in tables, so that a bare list is about them. */
    private final boolean identified;

    public MarkdownCases(
            String text, CaseVocabulary vocabulary, ColumnNames columns, ScriptWording wording, Remarks remarks) {
        var labels = new LineLabels(vocabulary);
        this.document = new MarkdownLines(text, labels);
        this.wording = wording;
        this.remarks = remarks;
        sections = new SectionReader(document, labels, columns, wording).read();
        for (DocumentSection section : sections) {
            parents.addAll(section.ancestors());
            if (section.parent != null && (section.named || section.has(CaseField.STEPS))) {
                introductions.add(section.parent);
            }
            for (Line line : section.under(CaseField.STEPS)) {
                List<TableRow> rows = document.table(line);
                if (!rows.isEmpty() && columns.score(rows.get(0).cells()) > 0) {
                    tables.put(
                            line.number(),
                            new CaseTable(rows.get(0), rows.subList(1, rows.size()), columns, wording, remarks));
                }
            }
        }
        formal = sections.stream()
                .anyMatch(section -> section.has(CaseField.STEPS)
                        || (section.named && !section.under(null).isEmpty()));
        identified = tables.values().stream().anyMatch(CaseTable::listsCases)
                || sections.stream().filter(section -> !section.id.isEmpty()).count() > 1;
        listed = formal
                || sections.stream()
                        .anyMatch(section -> section.under(null).stream().anyMatch(Line::isItem));
    }

    /** Whether it has what only a file of test cases has: their ids, a table of them, or a record of their results. */
    public boolean isTestPlan() {
        boolean reproduces = sections.stream()
                .flatMap(section -> section.labels.stream())
                .anyMatch(label -> label.line().text().matches("(?i).{0,20}repro.*"));
        boolean callsItself = sections.size() > 1 && sections.get(1).title.matches("(?i).*\\btest ?cases\\b.*");
        return tables.values().stream().anyMatch(CaseTable::listsCases)
                || (callsItself && !reproduces)
                || sections.stream()
                        .anyMatch(section ->
                                section.id.matches("(?i)T[CК].*|ТК.*") || (!reproduces && isTestCase(section)));
    }

    private boolean isTestCase(DocumentSection section) {
        return (!section.id.isEmpty() && !section.id.matches("(?i)(?:bug|br|def|issue).*"))
                || GherkinSteps.areWrittenIn(section.under(null))
                || section.labels.stream()
                        .anyMatch(
                                label -> OF_TESTING.matcher(label.line().text()).matches())
                || section.under(CaseField.RECORD).stream()
                        .anyMatch(line -> line.text().matches("(?i)\\W*+pass(?:ed)?\\W*+"));
    }

    /** Whether it says which lines are steps, so that they are taken whatever their wording. */
    public boolean labelsSteps() {
        return formal;
    }

    /**
     * Those with no steps are among them. Tells the remarks of every line that went into none of the others.
     *
     * @param keepsFailures whether an actual result is a symptom to look for
     */
    public List<WrittenCase> read(boolean keepsFailures) {
        WrittenCase last = null;
        Set<Integer> used = new HashSet<>();
        sections.stream().limit(2).filter(this::sharesSteps).forEach(sharing::add);
        for (DocumentSection section : sections) {
            addListedCases(section, used);
            WrittenCase owner = sharing.contains(section) ? null : owner(section, last);
            if (owner != null) {
                owners.put(section, owner);
                content(section, owner, keepsFailures).addAll();
                last = owner;
            }
        }
        dropLegends();
        for (WrittenCase written : cases) {
            written.settle(false);
            written.fillIn();
            if (!written.steps.isEmpty()) {
                used.addAll(written.used);
            }
        }
        nameSoleCase(used);
        document.otherThan(used).forEach(line -> remarks.setAside(line, document.source(line)));
        return cases;
    }

    /** Beside cases that are called so, a section with the same labels and nothing to do explains their form. */
    private void dropLegends() {
        if (sections.stream().filter(section -> section.named).count() > 1) {
            owners.forEach((section, written) -> {
                if (!section.named
                        && section.line == written.line
                        && written.steps.stream().noneMatch(step -> wording.isKnownStep(step.text()))) {
                    cases.remove(written);
                }
            });
        }
    }

    /** The header of the widest table, for saying why none holds cases. */
    public Optional<TableRow> header() {
        return document.lines().stream()
                .flatMap(line -> document.table(line).stream().limit(1))
                .filter(row -> row.cells().size() > 1)
                .max(Comparator.comparingInt(row -> row.cells().size()));
    }

    private void addListedCases(DocumentSection section, Set<Integer> used) {
        for (Line line : section.under(CaseField.STEPS)) {
            CaseTable table = tables.get(line.number());
            if (table != null && table.listsCases()) {
                document.table(line).forEach(row -> used.add(row.line()));
                for (WrittenCase written : table.cases()) {
                    List<String> own = List.copyOf(written.preconditions);
                    written.preconditions.clear();
                    inherit(section, written);
                    content(section, written, false).addShared();
                    written.preconditions.addAll(own);
                    cases.add(written);
                }
            }
        }
    }

    /** The case that the section opens or goes on with; null if it is no part of any. */
    private @Nullable WrittenCase owner(DocumentSection section, @Nullable WrittenCase last) {
        WrittenCase above = section.ancestors().stream()
                .map(owners::get)
                .filter(Objects::nonNull)
                .reduce((outer, inner) -> inner)
                .orElse(null);
        if (!hasSteps(section, above != null)) {
            boolean promises = section.named && !parents.contains(section);
            boolean heads = section.named && !section.id.isEmpty() && parents.contains(section);
            return promises || heads ? open(section) : section.has(CaseField.EXPECTED) ? above : null;
        }
        Line first = section.under(section.has(CaseField.STEPS) ? CaseField.STEPS : null).stream()
                .filter(Line::isItem)
                .findFirst()
                .orElse(null);
        int ordinal = first == null ? -1 : first.ordinal();
        if (last != null && !section.named && ordinal > 1) {
            return last;
        }
        boolean hasFields =
                section.has(CaseField.STEPS) || section.has(CaseField.EXPECTED) || section.has(CaseField.PRECONDITIONS);
        boolean alone = section.named
                || section.level <= 1
                || ((hasFields || ordinal == 1)
                        && !PART.matcher(section.title).find()
                        && !(above != null && above.steps.isEmpty()));
        if (alone) {
            return open(section);
        }
        return above != null ? above : open(section.parent == null ? section : section.parent);
    }

    private boolean hasSteps(DocumentSection section, boolean inCase) {
        if (section.has(CaseField.STEPS)) {
            return section.under(CaseField.STEPS).stream()
                    .anyMatch(line -> !tables.containsKey(line.number())
                            || !tables.get(line.number()).listsCases());
        }
        List<Line> lines = section.under(null).stream()
                .filter(line -> line.mark() != Mark.CODE && document.table(line).isEmpty())
                .toList();
        List<Line> items = lines.stream().filter(Line::isItem).toList();
        if (lines.isEmpty() || GherkinSteps.areWrittenIn(lines)) {
            return !lines.isEmpty();
        }
        boolean introduces = introductions.contains(section);
        if (items.isEmpty()) {
            boolean titled = (section.named || section.level == 1) && !parents.contains(section);
            return !listed || (titled && wording.instructs(lines.get(0).text()));
        }
        if (!formal || (section.named && !introduces)) {
            return true;
        }
        boolean unmarked = identified && !section.has(CaseField.EXPECTED) && !section.has(CaseField.PRECONDITIONS);
        return (inCase || (!introduces && !unmarked && (items.get(0).ordinal() >= 1 || section.level == 1)))
                && items.stream().anyMatch(line -> wording.actsOnScreen(line.text()));
    }

    private WrittenCase open(DocumentSection section) {
        var written = new WrittenCase(section.line, wording);
        written.id = section.id;
        written.title = section.title;
        inherit(section, written);
        if (!hasSteps(section, false) && !section.named) {
            written.used.add(section.line);
            content(section, written, false).addShared();
        }
        owners.put(section, written);
        cases.add(written);
        return written;
    }

    /** What stands above a case, such as preconditions, holds for it. */
    private void inherit(DocumentSection section, WrittenCase written) {
        for (DocumentSection above : section.ancestors()) {
            if (sharing.contains(above)) {
                content(above, written, false).addAll();
            } else {
                content(above, written, false).addShared();
            }
        }
    }

    /** Steps above the first of several stories open each of them. */
    private boolean sharesSteps(DocumentSection section) {
        return section.level <= 1
                && !section.named
                && section.under(null).stream()
                        .filter(Line::isItem)
                        .limit(1)
                        .anyMatch(line -> wording.actsOnScreen(line.text()))
                && sections.stream()
                                .filter(other -> other.parent == section
                                        && other.id.isEmpty()
                                        && (other.named || other.level == 1))
                                .count()
                        > 1;
    }

    /** A document that holds one case, with no name of its own, is named by its title. */
    private void nameSoleCase(Set<Integer> used) {
        if (cases.size() != 1) {
            return;
        }
        WrittenCase sole = cases.get(0);
        boolean named = !sole.id.isEmpty()
                || !owners.containsValue(sole)
                || sections.stream()
                        .anyMatch(section -> section.line == sole.line && (section.named || section.level == 1));
        sections.stream()
                .filter(section -> !named && section.level == 1 && section.line <= sole.line)
                .reduce((earlier, later) -> later)
                .ifPresent(section -> {
                    sole.title = section.title;
                    used.add(section.line);
                });
    }

    private SectionContent content(DocumentSection section, WrittenCase written, boolean keepsFailures) {
        return new SectionContent(section, document, tables, wording, written, keepsFailures);
    }
}
