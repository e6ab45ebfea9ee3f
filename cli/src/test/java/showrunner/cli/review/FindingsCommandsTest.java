package showrunner.cli.review;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.reports.SampleRun.bug;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.cli.Cli;
import showrunner.cli.Main;
import showrunner.cli.Terminal;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Suspect;

class FindingsCommandsTest {
    private @TempDir Path folder;
    private Workspace workspace;

    @BeforeEach
    void findTwo() {
        workspace = Workspace.open(folder.resolve("workspace"));
        SampleRun.run(
                workspace,
                bug("aa1", "The note is lost, ask @everyone"),
                bug("aa2", "Saving \033[2Jcrashes").kind(Finding.Kind.CRASH).confidence(1));
    }

    private Cli cli(Object... arguments) {
        return in(workspace.root(), arguments);
    }

    private static Cli in(Path root, Object... arguments) {
        var environment = new HashMap<>(FakeGitHub.ENVIRONMENT);
        environment.put("SHOWRUNNER_WORKSPACE", root.toString());
        environment.put("SHOWRUNNER_AUTHOR", "ann");
        return Cli.runWith(environment, arguments);
    }

    @Test
    void theListReadsWholeAndObeysNoEscape() {
        assertThat(cli("findings", "list").out()).isEqualToNormalizingNewlines("""
                ID            STATUS     KIND        SURE  SUMMARY
                aa2           new        crash       100%  Saving [2Jcrashes
                aa1           new        functional   90%  The note is lost, ask @everyone
                """);
    }

    @Test
    void aVerdictShowsWithItsAuthorAndCanBeUndone() {
        cli("findings", "reject", "aa1", "--reason", "Meant so");

        assertThat(cli("findings", "show", "aa1").out()).contains(" ann: rejected: Meant so");
        assertThat(cli("findings", "list", "--status", "rejected", "--json")
                        .json()
                        .get("findings"))
                .extracting(finding -> finding.get("id").asText())
                .containsExactly("aa1");
        assertThat(cli("findings", "undo", "aa1").out()).startsWith("aa1 is now new");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            findings accept aa1 zzz                   | no finding has the id "zzz"
            findings accept aa                        | 2 findings begin with "aa"
            findings reject aa1                       | --reason
            findings duplicate aa1 aa2 --of aa2       | duplicate of itself
            findings undo aa1                         | has no verdict to undo
            findings list --min-confidence 90         | between 0 and 1
            findings export --format pdf              | The formats are json, csv
            findings export --format junit --run 9    | The latest is 0001
            findings export --format gif --out a.gif  | must name a folder
            findings file aa1                         | name the tracker
            findings file aa1 --to trello:board       | Name a tracker as
            findings import no-such-folder            | no such folder
            runs prune --keep 0                       | at least one run must be kept
            review --port 70000                       | between 0 and 65535
            """)
    void badInputIsExplainedAndChangesNothing(String command, String message) {
        Cli refused = cli((Object[]) command.split(" +"));

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains(message).doesNotContain("Exception");
        assertThat(workspace.verdicts().file()).doesNotExist();
    }

    @Test
    void anExportGoesToStandardOutputOrWhereItsNameSays() throws IOException {
        assertThat(cli("findings", "export", "--format", "junit").out()).contains("<failure ");
        assertThat(cli("findings", "export", "--format", "markdown").out()).startsWith("## Showrunner: 2 new defects");
        assertThat(cli("findings", "export", "--kind", "crash").json().get("findings"))
                .hasSize(1);

        cli("findings", "export", "--out", folder.resolve("out/all.csv"));
        cli("findings", "export", "--format", "maestro", "--out", folder.resolve("flows"));
        cli("findings", "export", "aa1", "--out", folder.resolve("out/bug.md"));

        String picture = workspace.findings().get("aa1").screenshots().get(1).picture();
        assertThat(Files.readString(folder.resolve("out/all.csv"))).startsWith("\uFEFFid,kind,");
        assertThat(folder.resolve("flows").toFile().list()).containsOnly("aa1.yaml", "aa2.yaml");
        assertThat(folder.resolve("out/bug.md")).content().contains("src=\"" + picture + "\"");
        assertThat(folder.resolve("out").resolve(picture)).isRegularFile();
    }

    @Test
    void suspectsAreShownAndFiled() {
        var suspect = new Suspect("app/Notes.kt", 12, "Run by the failing action.");
        workspace.findings().keepSuspects(workspace.findings().get("aa1").withSuspects(List.of(suspect)));

        assertThat(cli("findings", "show", "aa1").out()).contains("app/Notes.kt:12: Run by the failing action.");
        try (var github = new FakeGitHub()) {
            assertThat(cli("findings", "file", "aa1", "--to", github.target(), "--dry-run")
                            .out())
                    .contains("- Suspect: ", "app/Notes.kt:12", "Run by the failing action.");
        }
    }

    @Test
    void aFindingIsFiledOnceEvenFromAColleaguesMachine() {
        Path colleague = folder.resolve("colleague");
        assertThat(in(colleague, "findings", "import", workspace.root()).out())
                .startsWith("Added 1 run, 2 findings and 0 verdicts from 1 workspace.");
        try (var github = new FakeGitHub()) {
            cli("findings", "reject", "aa2", "--reason", "Meant so");
            assertThat(cli("findings", "file", "aa2", "--to", github.target()).err())
                    .contains("is marked rejected");
            assertThat(cli("findings", "file", "aa1", "--to", github.target(), "--dry-run")
                            .out())
                    .contains("Steps to reproduce");
            assertThat(github.requests()).isZero();

            Cli first = cli("findings", "file", "aa1", "--to", github.target(), "--label", "bug");
            Cli again = cli("findings", "file", "aa1", "--to", github.target());
            github.listWhatWasCreated();
            Cli elsewhere = in(colleague, "findings", "file", "aa1", "--to", github.target());

            assertThat(first.out()).as(first.err()).startsWith("Filed as " + FakeGitHub.ISSUE);
            assertThat(again.out()).isEqualTo(elsewhere.out()).startsWith("Already filed as " + FakeGitHub.ISSUE);
            assertThat(github.created()).singleElement().asString().contains("\"labels\":[\"bug\"]");
            assertThat(workspace.verdicts().file())
                    .content()
                    .contains(FakeGitHub.ISSUE)
                    .doesNotContain("dummy-token");
        }
    }

    @Test
    void aPersonAtATerminalIsAskedBeforeAnythingIsSent() {
        try (var github = new FakeGitHub()) {
            var err = new StringWriter();
            var no = new ByteArrayInputStream("\n".getBytes(StandardCharsets.UTF_8));
            var terminal = new Terminal(no, new PrintWriter(err), new PrintWriter(err), FakeGitHub.ENVIRONMENT, true);

            Main.execute(
                    terminal, "findings", "file", "aa1", "--to", github.target(), "--workspace=" + workspace.root());

            assertThat(err.toString()).containsSubsequence("Steps to reproduce", "[y/N]", "nothing was filed");
            assertThat(github.requests()).isZero();
        }
    }

    @Test
    void pruningDeletesOnlyOldRunsAndAFindingCanStillBeExported() {
        SampleRun.run(workspace);

        assertThat(cli("runs", "prune", "--keep", 1, "--older-than", 1).out()).startsWith("No run is old enough");
        assertThat(cli("runs", "prune", "--keep", 1, "--dry-run").out()).startsWith("Would delete 1 run: 0001");
        assertThat(cli("runs", "prune", "--keep", 1).out()).startsWith("Deleted 1 run");
        assertThat(cli("runs", "list").out().lines())
                .singleElement()
                .asString()
                .startsWith("0002  2026-03-01T09:00:00Z");
        assertThat(cli("findings", "export", "aa1", "-o", folder.resolve("bug.gif"))
                        .exit())
                .isZero();
        assertThat(Path.of(cli("runs", "report").out().strip())).isRegularFile();
    }
}
