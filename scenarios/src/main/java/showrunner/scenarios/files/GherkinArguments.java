package showrunner.scenarios.files;

import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepArgument;
import io.cucumber.messages.types.PickleTableCell;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.scenarios.cases.TestData;

/** Writes a step's data table or doc string into its text. */
final class GherkinArguments {
    private static final Pattern POINTER =
            Pattern.compile("(?i) (?:this|these|the following)(?: (?:messages?|texts?|items?|values?))?:?$");
    private static final Pattern FIELD_AND_VALUE =
            Pattern.compile("(?i)(?:field|key|label)(?: ?name)?\\|(?:value|text|input)");

    /** Two of these side by side are a header, and not a field with its value. */
    private static final Pattern FIELD_NAME = Pattern.compile(
            "(?i)(?:\\w+[ _]?)?(?:user|name|login|e-?mail|password|pin|phone|title|body|text|code|amount|quantity|price|address|city|date|description)");

    private static final Pattern SUBMITS =
            Pattern.compile("(?i)\\b(?:logs?|signs?) ?(?:in|up)|\\b(?:register|create|add|submit)s?\\b");

    private GherkinArguments() {}

    /** The lines that stand for the step. */
    static List<String> spelledOut(PickleStep step) {
        String text = step.getText();
        String stem = POINTER.matcher(text).replaceFirst("").replaceFirst(":$", "");
        PickleStepArgument argument = step.getArgument().orElse(null);
        if (argument == null) {
            return List.of(text);
        }
        if (argument.getDocString().isPresent()) {
            String value = argument.getDocString().get().getContent();
            return List.of(TestData.withValue(text, value).orElse(stem + " " + TestData.quoted(value)));
        }
        List<List<String>> rows = argument.getDataTable().orElseThrow().getRows().stream()
                .map(row ->
                        row.getCells().stream().map(PickleTableCell::getValue).toList())
                .toList();
        if (rows.get(0).size() > 1
                && TestData.types(text)
                && !SUBMITS.matcher(text).find()) {
            return typing(rows);
        }
        if (rows.get(0).size() == 1) {
            return rows.stream()
                    .map(row -> stem + " " + TestData.quoted(row.get(0)))
                    .toList();
        }
        boolean headed = rows.size() > 1 && isHeader(rows.get(0));
        return List.of(stem + ": "
                + rows.stream()
                        .skip(headed ? 1 : 0)
                        .map(row -> described(headed ? rows.get(0) : List.of(), row))
                        .collect(Collectors.joining("; ")));
    }

    private static String described(List<String> header, List<String> row) {
        List<String> cells = new ArrayList<>();
        for (int at = 0; at < row.size(); at++) {
            cells.add((header.isEmpty() ? "" : header.get(at) + " ") + TestData.quoted(row.get(at)));
        }
        return String.join(", ", cells);
    }

    private static List<String> typing(List<List<String>> rows) {
        List<String> steps = new ArrayList<>();
        List<String> first = rows.get(0);
        boolean captioned = FIELD_AND_VALUE.matcher(String.join("|", first)).matches();
        if (!captioned && rows.size() > 1 && isHeader(first)) {
            for (List<String> row : rows.subList(1, rows.size())) {
                for (int at = 0; at < first.size(); at++) {
                    steps.add(TestData.typing(first.get(at), row.get(at)));
                }
            }
        } else {
            rows.stream()
                    .skip(captioned ? 1 : 0)
                    .forEach(row ->
                            steps.add(TestData.typing(row.get(0), String.join(" ", row.subList(1, row.size())))));
        }
        return steps;
    }

    private static boolean isHeader(List<String> row) {
        return row.size() > 2
                || row.stream().allMatch(cell -> FIELD_NAME.matcher(cell).matches());
    }
}
