package showrunner.scenarios.tables;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.cases.CaseVocabulary.Name;
import showrunner.text.TableRow;

/** Which column of one table holds which field, by its header and by what stands under it. */
final class Columns {
    private static final Pattern COUNT = Pattern.compile("(?i)\\W*+(?:step ?)?\\d[\\d.]*+\\W*+");
    private static final Pattern CODE = Pattern.compile("[\\w#.-]{0,30}\\d[a-z]?");
    private static final Pattern CASE_ID = Pattern.compile("[*`]*+\\p{Lu}[\\p{L}_-]{0,30}+\\d[\\d._-]*+[*`]*+");
    private static final List<CaseField> PLAYED =
            List.of(CaseField.PRECONDITIONS, CaseField.STEPS, CaseField.DATA, CaseField.EXPECTED, CaseField.TAGS);

    private final TableRow header;
    private final List<TableRow> rows;
    private final Map<CaseField, List<Integer>> columns = new EnumMap<>(CaseField.class);

    /** @throws BadScenarioException if two columns could both be the steps */
    Columns(TableRow header, List<TableRow> rows, ColumnNames names, String origin) {
        this.header = header;
        this.rows = rows;
        List<Optional<Name>> named = names.of(header.cells());
        IntStream.range(0, named.size())
                .filter(at -> named.get(at).isPresent() && isFilled(at))
                .boxed()
                .sorted(Comparator.comparingInt(
                        at -> named.get(at).orElseThrow().rank()))
                .forEach(at -> all(byContent(named.get(at).orElseThrow(), at)).add(at));
        if (!has(CaseField.ID) && !named.isEmpty() && named.get(0).isEmpty() && isFilled(0) && everyCell(0, CASE_ID)) {
            all(CaseField.ID).add(0);
        }
        if (!has(CaseField.STEPS) && has(CaseField.NUMBER) && has(CaseField.DESCRIPTION)) {
            all(CaseField.STEPS).add(all(CaseField.DESCRIPTION).remove(0));
        }
        if (!has(CaseField.TITLE) && has(CaseField.DESCRIPTION) && (has(CaseField.ID) || !has(CaseField.NUMBER))) {
            all(CaseField.TITLE).add(all(CaseField.DESCRIPTION).remove(0));
        }
        boolean expects = named.stream().flatMap(Optional::stream).anyMatch(name -> name.field() == CaseField.EXPECTED);
        if (!expects && has(CaseField.OUTCOME) && !everyCell(first(CaseField.OUTCOME), ColumnNames.VERDICT)) {
            all(CaseField.EXPECTED).add(first(CaseField.OUTCOME));
        }
        chooseSteps(origin);
    }

    /** "Step" may only count the rows, and "Test case" may hold TC-1. */
    private CaseField byContent(Name name, int column) {
        if (name.field() == CaseField.STEPS && everyCell(column, COUNT)) {
            return CaseField.NUMBER;
        }
        return name.field() == CaseField.TITLE && name.rank() >= 0 && everyCell(column, CODE)
                ? CaseField.ID
                : name.field();
    }

    /** An export has a column for each kind of script, and fills one of them, or repeats all steps in a second. */
    private void chooseSteps(String origin) {
        List<Integer> steps = all(CaseField.STEPS);
        boolean clash = steps.size() > 1
                && rows.stream()
                        .anyMatch(row -> steps.stream()
                                        .filter(at -> !row.cell(at).isEmpty())
                                        .count()
                                > 1);
        if (clash && !header.cell(steps.get(0)).contains("(")) {
            List<String> quoted = steps.stream()
                    .sorted()
                    .map(at -> '"' + header.cell(at) + '"')
                    .toList();
            throw new BadScenarioException(
                    origin,
                    header.line(),
                    "the columns " + String.join(" and ", quoted) + " could each hold the steps; choose one with"
                            + " --column steps=" + quoted.get(0));
        }
    }

    boolean has(CaseField field) {
        return !all(field).isEmpty();
    }

    /** -1 if there is none. */
    int first(CaseField field) {
        return has(field) ? all(field).get(0) : -1;
    }

    /** The most exactly named first. */
    List<Integer> all(CaseField field) {
        return columns.computeIfAbsent(field, none -> new ArrayList<>());
    }

    String cell(TableRow row, CaseField field) {
        return row.cell(first(field));
    }

    boolean counts(CaseField field) {
        return has(field) && everyCell(first(field), COUNT);
    }

    /** The headers of the filled columns that no scenario takes anything from, or empty. */
    String unused() {
        return IntStream.range(0, header.cells().size())
                .filter(at -> PLAYED.stream().noneMatch(field -> all(field).contains(at))
                        && at != first(CaseField.ID)
                        && at != first(CaseField.TITLE)
                        && !all(CaseField.NUMBER).contains(at)
                        && isFilled(at))
                .mapToObj(at -> header.cell(at).isEmpty() ? "number " + (at + 1) : '"' + header.cell(at) + '"')
                .collect(Collectors.joining(", "));
    }

    private boolean isFilled(int column) {
        return rows.stream().anyMatch(row -> !row.cell(column).isEmpty());
    }

    private boolean everyCell(int column, Pattern form) {
        return rows.stream()
                .map(row -> row.cell(column))
                .allMatch(cell -> cell.isEmpty() || form.matcher(cell).matches());
    }
}
