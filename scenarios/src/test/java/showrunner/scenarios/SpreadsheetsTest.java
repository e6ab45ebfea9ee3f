package showrunner.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpreadsheetsTest {
    @TempDir
    Path folder;

    @Test
    void aWorkbooksCasesAreReadAndItsOtherSheetsNamed() throws IOException {
        Path file = folder.resolve("a.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                var workbook = new Workbook(out, "test", "1.0")) {
            Worksheet cases = workbook.newWorksheet("Cases");
            row(cases, 0, "Sprint 4");
            row(cases, 2, "ID", "Title", "Step", "Data");
            row(cases, 3, "", "Pay", "Enter the sum");
            cases.value(3, 0, 12);
            cases.value(3, 3, 5.5);
            row(cases, 4, "", "", "Tap Pay");
            Worksheet bugs = workbook.newWorksheet("Bugs");
            row(bugs, 0, "Bug ID", "Steps to reproduce");
            row(bugs, 1, "B1", "Tap Crash");
        }

        assertThat(ScenarioOutlines.read(file)).isEqualTo("""
                12: Pay
                  do Enter "5.5" in sum
                  do Tap Pay
                warning this sheet is not played: it lists bugs
                aside Sprint 4""");
    }

    @Test
    void aBrokenWorkbookIsRefused() throws IOException {
        assertThat(ScenarioOutlines.read(Files.writeString(folder.resolve("a.xlsx"), "PK\3\4 cut")))
                .startsWith("refused a.xlsx: not a workbook that can be read");
    }

    @Test
    void aChosenColumnIsTheOnlyOneOfItsPart() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "Title,Steps,How\nPay,Tap Old,Tap Pay\n");

        ScenarioSet read = new ScenarioFiles(Map.of("steps", "how"), DocumentStructurer.NONE).load(List.of(file));

        assertThat(ScenarioOutlines.of(read)).isEqualTo("a: Pay\n  do Tap Pay\naside the columns \"Steps\"");
    }

    @Test
    void anIdThatTwoFilesUseGetsItsFilesName() throws IOException {
        Files.writeString(folder.resolve("a.csv"), "ID,Title,Steps\nC1,Pay,Tap Pay\nC2,Leave,Press back\n");
        Files.writeString(folder.resolve("b.csv"), "ID,Title,Steps\nC1,Find,Tap Search\n");

        assertThat(ScenarioFiles.read(List.of(folder))).extracting(Scenario::id).containsExactly("a-C1", "C2", "b-C1");
    }

    @Test
    void aSheetInShiftJisIsReadAndItsEncodingNamed() throws IOException {
        String table = "タイトル,手順,期待結果\nメモを保存する,保存ボタンをタップする,メモが一覧に表示される\n";

        assertThat(ScenarioOutlines.read(
                        Files.writeString(folder.resolve("a.csv"), table, Charset.forName("Shift_JIS"))))
                .startsWith("a: メモを保存する\n  do 保存ボタンをタップする\n")
                .contains("warning read as Shift_JIS");
    }

    @Test
    void aTrackersExportAndAManualAreNoTestCases() throws IOException {
        var files = new ScenarioFiles(Map.of(), DocumentStructurer.NONE);
        Map<String, String> others = Map.of(
                "a.csv", "Title,Description,Action\nSlow,It lags,Fix it\n",
                "b.csv", "Summary,Reporter,Steps to reproduce,Test type\nSlow,ann,Tap Pay,\n",
                "c.md", "---\nid: paying\n---\n# Paying\n1. Tap Pay\n");
        for (Map.Entry<String, String> other : others.entrySet()) {
            assertThat(files.testCases(Files.writeString(folder.resolve(other.getKey()), other.getValue())))
                    .as(other.getKey())
                    .isEmpty();
        }
        assertThat(files.testCases(Files.writeString(folder.resolve("d.md"), "# TC-1 Pay\n1. Tap Pay\nExpect: paid")))
                .isPresent();
    }

    private static void row(Worksheet sheet, int row, String... cells) {
        for (int column = 0; column < cells.length; column++) {
            sheet.value(row, column, cells[column]);
        }
    }
}
