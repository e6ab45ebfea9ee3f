package showrunner.cli.reproduce;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.cli.Cli;

class ReproduceCommandTest {
    private static final Path BUGGY = Cli.DEMO.resolve("buggy.apk");

    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void anIssueOfTheGraphIsReproducedOnTheDemoApp() {
        Path workspace = folder.resolve("workspace");
        Cli.run("kg", "build", Cli.DEMO.resolve("tracker.json"), "--workspace", workspace);

        Cli result = reproduce("11", BUGGY, "--json", "--seed", 1, "--shrink-actions", 0);

        assertThat(result.exit()).as(result.err()).isZero();
        JsonNode json = result.json();
        assertThat(json.get("reproduced").asBoolean()).isTrue();
        assertThat(json.get("actions").findValuesAsText("target"))
                .contains("Unsubscribe")
                .endsWith("Open podcast");
        assertThat(json.at("/findings/0/crash").asText()).contains("PlayerActivity.openPodcast");
        assertThat(json.at("/findings/0/confirmed").asBoolean()).isTrue();
        assertThat(Path.of(json.get("scenario").asText())).content().contains("Tap \"Open podcast\"");
    }

    @Test
    void aReportOfABugThatIsFixedIsNotReproduced() throws IOException {
        Path report = report("Crash in the queue\n\nSteps:\n1. Go to the Queue\n2. Tap \"Export as PDF\"\n");

        Cli result = reproduce(report, Cli.DEMO.resolve("fixed.apk"), "--no-graph", "--max-actions", 8);

        assertThat(result.exit()).as(result.err()).isEqualTo(1);
        assertThat(result.out())
                .startsWith("Not reproduced.")
                .contains("report.md:5", "matched nothing", "No findings");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"report.md | no steps", "missing.md | no such file", "12 | no graph"})
    void aReportThatCannotBeUsedGetsOneLineAndChangesNothing(String name, String reason) throws IOException {
        report("It is broken\n\nPlease fix.\n");

        Cli result = reproduce(name.contains(".") ? folder.resolve(name) : name, BUGGY);

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(reason);
        assertThat(folder.resolve("workspace")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "AndroidManifest.xml classes.dex lib/x86_64/libflutter.so | 3 | Flutter",
                "AndroidManifest.xml | 3 | split",
                "notes.txt | 2 | damaged"
            })
    void anApkThatCannotRunIsNamedAsSuchAndIsNoFinding(String entries, int exit, String reason) throws IOException {
        Path apk = folder.resolve("app.apk");
        try (var zip = new ZipOutputStream(Files.newOutputStream(apk))) {
            for (String entry : entries.split(" ")) {
                zip.putNextEntry(new ZipEntry(entry));
            }
        }

        Cli result = reproduce(report("Crash\n\nSteps:\n1. Tap \"Save\"\n"), apk, "--no-graph");

        assertThat(result.exit()).isEqualTo(exit);
        assertThat(result.err()).hasLineCount(1).contains(reason);
        assertThat(folder.resolve("workspace/findings")).doesNotExist();
    }

    private Path report(String text) throws IOException {
        return Files.writeString(folder.resolve("report.md"), text);
    }

    private Cli reproduce(Object report, Path apk, Object... more) {
        Stream<Object> usual = Stream.of(
                "reproduce", report, "--app", apk, "--device", "embedded", "--workspace", folder.resolve("workspace"));
        return Cli.run(Stream.concat(usual, Stream.of(more)).toArray());
    }
}
