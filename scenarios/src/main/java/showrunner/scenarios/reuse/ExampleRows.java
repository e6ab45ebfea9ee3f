package showrunner.scenarios.reuse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.TextFile;
import showrunner.scenarios.tables.SheetRows;
import showrunner.text.CsvLayout;
import showrunner.text.TableRow;

/** Reads rows of examples from a CSV file whose header names a story's variables. */
final class ExampleRows {
    private ExampleRows() {}

    static List<Map<String, String>> read(Path file, Scenario story) {
        String text = TextFile.read(file);
        CsvLayout layout = CsvLayout.find(
                        text,
                        row -> row.stream()
                                .filter(name -> Variables.isUsed(name.strip().toLowerCase(Locale.ROOT), story))
                                .count())
                .orElseThrow(() -> new BadScenarioException(
                        file.toString(), "no column is named as a variable of " + story.origin() + " is"));
        List<Map<String, String>> rows = new ArrayList<>();
        for (TableRow row : SheetRows.ofCsv(text, layout, file.toString()).rows()) {
            if (row.line() > layout.line()) {
                Map<String, String> values = new LinkedHashMap<>();
                for (int at = 0; at < layout.columns().size(); at++) {
                    values.put(layout.columns().get(at).strip(), row.cell(at));
                }
                rows.add(values);
            }
        }
        if (rows.isEmpty()) {
            throw new BadScenarioException(file.toString(), layout.line(), "no rows of examples under this header");
        }
        return rows;
    }
}
