package showrunner.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.reports.SampleRun.bug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.MethodRun;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Findings;
import showrunner.reports.journal.CodeLog;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Disk;
import showrunner.reports.verdict.Decision;

class WorkspaceTest {
    private @TempDir Path folder;

    @Test
    void aNewerFormatIsRefusedUntouched() throws IOException {
        Path marker = Files.writeString(folder.resolve("workspace.json"), "{\"formatVersion\": 2}");

        assertThatThrownBy(() -> Workspace.open(folder))
                .isInstanceOf(BadRequestException.class)
                .hasMessageContaining("has format version 2, and this Showrunner reads up to 1");
        assertThat(Disk.list(folder)).containsExactly(marker);
        assertThat(marker).hasContent("{\"formatVersion\": 2}");
    }

    @Test
    void lookingCreatesNothing() {
        assertThat(Workspace.look(folder.resolve("absent")).findings().all()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderThatHoldsOtherThingsIsNotHiddenFromGit() throws IOException {
        Files.writeString(folder.resolve("build.gradle"), "");
        Workspace.open(folder);

        assertThat(folder.resolve(".gitignore")).doesNotExist();
    }

    @Test
    void aRunIsFoundByNumberOrPathAndAMissNamesTheLatest() {
        Workspace workspace = Workspace.open(folder);
        Path run = SampleRun.run(workspace);

        assertThat(List.of(
                        "1", "0001", "latest", run.toString(), Run.journal(run).toString()))
                .allSatisfy(name -> assertThat(workspace.run(name)).isEqualTo(run));
        assertThatThrownBy(() -> workspace.run("7")).hasMessageEndingWith("The latest is 0001.");
    }

    @Test
    void aFindingKeepsItsPicturesWhenItsRunIsPrunedAndTheWorkspaceMoved() throws IOException {
        Workspace workspace = Workspace.open(folder.resolve("old"));
        Path found = SampleRun.run(workspace, bug("aaa", "Lost"));
        Path inProgress = new SampleRun(workspace).journal().folder();
        Path latest = SampleRun.run(workspace);

        assertThat(new Pruning(1, Instant.EPOCH).candidates(workspace)).isEmpty();
        assertThat(new Pruning(1, Instant.MAX).candidates(workspace)).containsExactly(found);
        assertThat(Pruning.delete(found)).isPositive();
        assertThat(workspace.runs()).containsExactly(inProgress, latest);
        Path moved = Files.move(workspace.root(), folder.resolve("new place"));
        assertHasItsPictures(Workspace.open(moved).findings().dossier("aaa"));
    }

    @Test
    void importingBringsRunsFindingsAndVerdictsOnce() {
        Workspace own = Workspace.open(folder.resolve("own"));
        SampleRun.run(own, bug("aaa", "Lost"));
        Workspace nightly = Workspace.open(folder.resolve("artifacts/nightly/.showrunner"));
        SampleRun.run(nightly, bug("aaa", "Lost"), bug("bbb", "Odd"));
        nightly.findings().decide("bbb", new Decision.Accept(), "ann");
        List<Path> artifacts = List.of(folder.resolve("artifacts"));

        assertThat(Importer.bring(artifacts, own.root(), false))
                .isEqualTo(new Importer.Result(1, List.of(own.run("2")), 1, 1, List.of()));
        assertThat(Importer.bring(artifacts, own.root(), false))
                .isEqualTo(new Importer.Result(1, List.of(), 0, 0, List.of()));
        Disk.delete(nightly.root());
        assertThat(own.findings().get("bbb"))
                .extracting(Finding::status, Finding::run)
                .containsExactly(Finding.Status.ACCEPTED, "0002");
        assertHasItsPictures(own.findings().dossier("bbb"));
        assertThat(own.run("2").resolve("report.html")).content().contains("Odd", "data:image/png");
    }

    @Test
    void shardsBecomeOneRun() {
        SampleRun.run(Workspace.open(folder.resolve("shards/1")), bug("aaa", "Lost"));
        SampleRun.run(Workspace.open(folder.resolve("shards/2")), bug("aaa", "Lost"), bug("bbb", "Odd"));

        List<Path> added = Importer.bring(List.of(folder.resolve("shards")), folder.resolve("own"), true)
                .runs();

        assertThat(added).hasSize(1);
        Run run = Run.read(added.get(0));
        assertThat(run.ended()).isTrue();
        assertThat(run.plays()).extracting(play -> play.findings().size()).containsExactly(1, 2);
        assertThat(run.plays()).extracting(Play::number).doesNotHaveDuplicates();
        assertThat(run.findings()).extracting(Finding::id).containsExactly("aaa", "bbb");
        Findings findings = Workspace.look(folder.resolve("own")).findings();
        assertThat(findings.get("bbb").play()).isEqualTo(run.plays().get(1).number());
        assertThat(findings.dossier("aaa").runs()).isEqualTo(1);
    }

    @Test
    void eachPlayOfAShardKeepsTheCodeThatItRan() {
        for (String shard : List.of("1", "2")) {
            Workspace workspace = Workspace.open(folder.resolve("shards").resolve(shard));
            SampleRun.run(workspace, bug("aaa", "Lost"));
            Run run = Run.read(workspace.runs().get(0));
            int play = run.plays().get(0).number();
            CodeLog.of(run.folder(), play).add(1, ran("new" + shard));
            CodeLog.ofBaseline(run.folder(), play).add(1, ran("old" + shard));
        }

        Path joined = Importer.bring(List.of(folder.resolve("shards")), folder.resolve("own"), true)
                .runs()
                .get(0);

        List<Play> plays = Run.read(joined).plays();
        assertThat(plays)
                .extracting(play -> CodeLog.of(joined, play.number()).read())
                .containsExactly(Map.of(1, ran("new1")), Map.of(1, ran("new2")));
        assertThat(plays)
                .extracting(play -> CodeLog.ofBaseline(joined, play.number()).read())
                .containsExactly(Map.of(1, ran("old1")), Map.of(1, ran("old2")));
    }

    private static List<MethodRun> ran(String method) {
        return List.of(new MethodRun("a.B", method, "B.java", List.of(7)));
    }

    @Test
    void oneBadFolderStopsAnImportBeforeItChangesAnything() throws IOException {
        Path good = folder.resolve("good");
        SampleRun.run(Workspace.open(good), bug("aaa", "Lost"));
        Path empty = Files.createDirectory(folder.resolve("empty"));

        assertThatThrownBy(() -> Importer.bring(List.of(good, empty), folder.resolve("own"), false))
                .isInstanceOf(BadRequestException.class)
                .hasMessageStartingWith(empty + " holds no workspace");
        assertThat(folder.resolve("own")).doesNotExist();
    }

    private static void assertHasItsPictures(Dossier dossier) {
        assertThat(dossier.finding().film())
                .hasSize(3)
                .allSatisfy(frame -> assertThat(
                                dossier.screens().load(frame.screen()).windows())
                        .hasSize(1));
    }
}
