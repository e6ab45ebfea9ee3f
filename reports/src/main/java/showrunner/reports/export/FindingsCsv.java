package showrunner.reports.export;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.reports.finding.Dossier;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Verdict;

/** Findings for a spreadsheet, a row each. */
final class FindingsCsv {
    /** A spreadsheet would run a cell that begins so. */
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*+[=+\\-@\\uFF1D\\uFF0B\\uFF0D\\uFF20]");

    private record Column(String name, Function<Dossier, Object> value) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("id", row -> row.finding().id()),
            new Column("kind", row -> Json.word(row.finding().kind())),
            new Column("status", row -> Json.word(row.finding().status())),
            new Column("severity", row -> Json.word(row.finding().severity())),
            new Column("summary", row -> row.finding().summary()),
            new Column("steps", row -> String.join("\n", row.finding().steps())),
            new Column("expected", row -> row.finding().expected()),
            new Column("actual", row -> row.finding().actual()),
            new Column("confidence", row -> row.finding().confidence()),
            new Column("confirmed", row -> row.finding().confirmed()),
            new Column("regression", row -> row.finding().regression()),
            new Column("scenario", row -> row.finding().scenario()),
            new Column("appVersion", row -> row.finding().appVersion()),
            new Column("device", row -> row.finding().device()),
            new Column("firstSeen", row -> row.finding().firstSeen()),
            new Column("lastSeen", Dossier::lastSeen),
            new Column(
                    "reviewer",
                    row -> row.standing().decisive().map(Verdict::author).orElse("")),
            new Column(
                    "issues",
                    row -> row.standing().links().stream()
                            .map(Decision.Filed::url)
                            .collect(Collectors.joining(" "))));

    private FindingsCsv() {}

    static String of(List<Dossier> rows) {
        return COLUMNS.stream().map(Column::name).collect(Collectors.joining(",", "", "\r\n"))
                + rows.stream()
                        .map(row -> line(
                                COLUMNS.stream().map(column -> column.value().apply(row))))
                        .collect(Collectors.joining());
    }

    private static String line(Stream<Object> values) {
        return values.map(value -> cell(Plain.printable(value.toString())))
                .collect(Collectors.joining(",", "", "\r\n"));
    }

    private static String cell(String text) {
        return "\"" + (FORMULA.matcher(text).lookingAt() ? "'" : "") + text.replace("\"", "\"\"") + "\"";
    }
}
