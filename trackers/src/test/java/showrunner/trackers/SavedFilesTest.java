package showrunner.trackers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people really save them, and files that are broken. */
class SavedFilesTest {
    private static final String TABLE = "ID,Title,Description\n7,“Größe”,\"a, b\nc; d\"\n8,Two,Café";
    private static final String LINES =
            "{\"id\":7,\"title\":\"“Größe”\",\"body\":\"a, b\\nc; d\"}\n{\"id\":8,\"title\":\"Two\",\"body\":\"Café\"}";

    @TempDir
    Path folder;

    private static void assertClean(Heard heard) {
        assertThat(heard.issues)
                .extracting(Issue::number, Issue::title, Issue::body)
                .containsExactly(tuple("7", "“Größe”", "a, b\nc; d"), tuple("8", "Two", "Café"));
        assertThat(heard.skipped).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "windows-1252,false", "UTF-16LE,true", "UTF-16BE,true", "UTF-32LE,true"})
    void everyEncodingAndLineEndReadsAlike(Charset charset, boolean mark) throws IOException {
        for (String text : List.of(TABLE, LINES, "[" + LINES.replace("}\n{", "},\n{") + "]")) {
            for (String lineEnd : List.of("\n", "\r\n", "\r")) {
                assertClean(Heard.from(Files.writeString(
                        folder.resolve("export"), (mark ? "\ufeff" : "") + text.replace("\n", lineEnd), charset)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sep=;\nid;TITLE; description \n7;“Größe”;\"a, b\nc; d\"\n;;\n8;Two;Café;;\n",
                "Summary\nOpen bugs, May\n\n#\tTitle\tBody\n7\t“Größe”\t\"a, b\nc; d\"\n\n#\tTitle\tBody\n8\tTwo\tCafé\n",
                "Description, Title, ID\n\"a, b\nc; d\", \"“Größe”\", 7.0\nCafé, Two, #8"
            })
    void separatorsTitleRowsAndEmptyRowsMakeNoDifference(String table) throws IOException {
        assertClean(Heard.from(folder, "export.txt", table));
    }

    @Test
    void aChineseExportIsRead() throws IOException {
        String body = "打开设置页面然后点击关于按钮，页面应该显示当前的版本号";
        Path file = Files.writeString(folder.resolve("a.csv"), "Title,Description\nA," + body, Charset.forName("GBK"));

        assertThat(Heard.from(file).issues).extracting(Issue::body).containsExactly(body);
    }

    @Test
    void utf16WithNoByteOrderMarkIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), TABLE, Charset.forName("UTF-16LE"));

        assertThatThrownBy(() -> Heard.from(file)).hasMessageEndingWith("in UTF-8.");
    }

    @Test
    void aRowWithNoTitleIsNamedByItsFirstStep() throws IOException {
        Heard heard = Heard.from(folder, "a.csv", "Steps to reproduce,Expected\n\"1. Tap Play\n2. Tap Stop\",Silence");

        assertThat(heard.issues).extracting(Issue::title).containsExactly("Tap Play");
    }

    @Test
    void charactersThatLookAlikeReadAlike() throws IOException {
        String pasted = TABLE.replace("ö", "o\u0308")
                .replace("é", "e\u0301")
                .replace("a, b", "a,\u00a0b\u200b")
                .replace("Two", "\u001b[32mTwo\u001b[0m");

        assertClean(Heard.from(folder, "export.csv", pasted));
    }

    @Test
    void aRowOfTotalsIsNoIssueAndRowsWithNoRealNumberStayApart() throws IOException {
        Heard heard = Heard.from(folder, "a.csv", "Title,ID,Description\nOne,n/a,x\nTotal loss,n/a,y\nTotal,15,");

        assertThat(heard.issues).extracting(Issue::title).containsExactly("One", "Total loss");
        assertThat(heard.numbers()).doesNotHaveDuplicates();
        assertThat(heard.skipped).extracting(Skipped::detail).containsExactly("a row of totals");
    }

    @Test
    void aCompressedFileIsReadAsItIs() throws IOException {
        Path file = folder.resolve("issues.jsonl.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(LINES.getBytes(UTF_8));
        }

        assertClean(Heard.from(file));
    }

    @Test
    void aBadLineIsSkippedAndNamed() throws IOException {
        Heard heard = Heard.from(
                folder,
                "a.jsonl",
                String.join(
                        "\n",
                        "{\"id\":1,\"title\":\"Cut",
                        "{\"id\":2,\"title\":\"Fine\",\"body\":null}",
                        "",
                        "{\"id\":4}",
                        "7",
                        "{\"a\":" + "[".repeat(100_000),
                        "{\"title\":\"" + "x".repeat(9_000_000) + "\"}",
                        "{\"title\":\"t\",\"body\":\"" + "x".repeat(1_100_000) + "\"}",
                        "{\"id\":9,\"title\":\"Last\"}"));

        assertThat(heard.numbers()).containsExactly("2", "9");
        assertThat(heard.skipped)
                .extracting(Skipped::line, Skipped::detail)
                .containsExactly(
                        tuple(1L, "the JSON is cut off"),
                        tuple(4L, "no title or description"),
                        tuple(5L, "a plain value, where an issue should be"),
                        tuple(6L, "JSON nested more than 200 deep, or with an overlong name or number"),
                        tuple(7L, "the line is longer than 8388608 characters"),
                        tuple(8L, "the description is longer than 1048576 characters"));
    }

    @Test
    void aBadRowIsSkippedAndNamed() throws IOException {
        Heard heard = Heard.from(
                folder,
                "a.csv",
                "ID,Title,Description\n1,Fine,\"a\nb\"\n2,Too,many,cells\n3,Short\n4,Open,\"quote\n5,Lost,x\n");

        assertThat(heard.numbers()).containsExactly("1", "3");
        assertThat(heard.skipped).extracting(Skipped::line).containsExactly(4L, 6L);
        assertThat(heard.skipped.get(1).message())
                .endsWith("a.csv:6: a quote is never closed, so nothing from here to the end can be read");
    }

    @Test
    void aDateThatCouldBeEitherOfTwoIsNotGuessed() throws IOException {
        Heard heard = Heard.from(folder, "a.csv", "Title,Body,Created\nA,,25/02/2024 9:30\nB,,01/02/2024");

        assertThat(heard.issues)
                .extracting(Issue::created)
                .containsExactly(Instant.parse("2024-02-25T09:30:00Z"), null);
        assertThat(heard.notes).singleElement().asString().contains("a.csv:3:", "\"01/02/2024\"", "2024-12-31");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.json | ` `                              | a.json is empty.
            a.json | [{"title":"A"},{"title"          | a.json:1: the JSON is cut off.
            a.json | [{"title":"A"} {"title":"B"}]    | a.json:1: not valid JSON at column 16.
            a.json | {"message":"Bad credentials"}    | a.json holds no issue that can be read. Line 1: no title or description.
            a.csv  | Issue id,Duplicate id            | a.csv has no column named Title, Summary or Description. It begins: Issue id,Duplicate id
            a.xml  | <html><body>Sign in</body></html> | Is it a login or error page?
            a.xlsx | PK\3\4rest                       | a.xlsx is a workbook or an archive. Save it as CSV, or unpack it.
            """)
    void aFileThatCannotBeReadIsRefusedWithItsCause(String name, String text, String message) {
        assertThatThrownBy(() -> Heard.from(folder, name, text))
                .isInstanceOf(BadSourceException.class)
                .hasMessageEndingWith(message);
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatThrownBy(() -> Heard.from(folder.resolve("gone.csv")))
                .isInstanceOf(BadSourceException.class)
                .hasMessageEndingWith("gone.csv: no such file or folder.");
    }

    @Test
    void anXmlEntityIsNeverExpanded() throws IOException {
        Path other = Files.writeString(folder.resolve("other"), "private");
        String xml = "<!DOCTYPE b [<!ENTITY e SYSTEM \"" + other.toUri()
                + "\">]><b><bug><short_desc>&e;</short_desc></bug></b>";

        assertThatThrownBy(() -> Heard.from(folder, "a.xml", xml))
                .isInstanceOf(BadSourceException.class)
                .hasMessageContaining("\"e\"");
    }

    @Test
    void sizeAndNestingPastTheLimitsAreRefused() {
        assertThatThrownBy(() -> Heard.from(folder, "a.json", "[".repeat(100_000)))
                .hasMessageContaining("nested more than 200 deep");
        assertThatThrownBy(() -> Heard.from(folder, "a.xml", "<bug>".repeat(100_000)))
                .isInstanceOf(BadSourceException.class);
        assertThatThrownBy(() -> Heard.from(folder, "a.json", "[{\"a\":[" + "1,".repeat(5_000_000)))
                .hasMessageContaining("more than 8388608 characters");
        assertThatThrownBy(() -> Heard.from(folder, "a.csv", "Title\n\"" + "x".repeat(9_000_000)))
                .hasMessageContaining("more than 8388608 characters");
    }
}
