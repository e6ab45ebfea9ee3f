package showrunner.benchmarks.parsers;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import showrunner.scenarios.ScenarioFiles;

/** The time to read a sheet of 5,000 test cases, and one of ten times as many. The first read is a cold one. */
public final class CaseSheets {
    private CaseSheets() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("case-sheets");
        for (String name : List.of("cases.csv", "cases.xlsx")) {
            for (int cases : List.of(5_000, 5_000, 50_000)) {
                Path file = folder.resolve(name);
                write(rows(cases), file);
                long processor = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                long clock = System.nanoTime();
                int read = ScenarioFiles.read(List.of(file)).size();
                System.out.printf(
                        "%s: %d cases in %.2f s, %.2f s of them on the processor%n",
                        name,
                        read,
                        (System.nanoTime() - clock) / 1e9,
                        (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - processor) / 1e9);
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }

    private static List<List<String>> rows(int cases) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("ID", "Title", "Preconditions", "Steps", "Test data", "Expected result"));
        for (int number = 1; number <= cases; number++) {
            rows.add(List.of(
                    "C" + number,
                    "Rename list " + number,
                    "List " + number + " exists",
                    "1. Open list " + number + "\n2. Tap Rename\n3. Enter the name\n4. Tap Save",
                    "Name: Trip " + number,
                    "The list is called Trip " + number));
        }
        return rows;
    }

    private static void write(List<List<String>> rows, Path file) throws IOException {
        if (file.toString().endsWith(".csv")) {
            Files.write(
                    file,
                    rows.stream()
                            .map(row -> row.stream().collect(Collectors.joining("\",\"", "\"", "\"")))
                            .toList());
            return;
        }
        try (OutputStream out = Files.newOutputStream(file);
                var workbook = new Workbook(out, "Showrunner", "1.0")) {
            Worksheet sheet = workbook.newWorksheet("Cases");
            for (int row = 0; row < rows.size(); row++) {
                for (int column = 0; column < rows.get(row).size(); column++) {
                    sheet.value(row, column, rows.get(row).get(column));
                }
            }
        }
    }
}
