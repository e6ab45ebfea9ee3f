package showrunner.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.reports.SampleRun.bug;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.reports.Gate.FailOn;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.verdict.Decision;

class GateTest {
    private @TempDir Path folder;

    @ParameterizedTest(name = "{0} with {1}, --fail-on {2} --allow-incomplete {3}: {4}")
    @CsvSource({
        "COMPLETED,  nothing,    OPEN, 0, 0",
        "COMPLETED,  new,        OPEN, 0, 1",
        "COMPLETED,  new,        NEW,  0, 1",
        "COMPLETED,  new,        NONE, 0, 0",
        "COMPLETED,  known,      OPEN, 0, 1",
        "COMPLETED,  known,      NEW,  0, 1",
        "COMPLETED,  unsure,     OPEN, 0, 0",
        "COMPLETED,  suggestion, OPEN, 0, 0",
        "INCOMPLETE, nothing,    OPEN, 0, 4",
        "INCOMPLETE, nothing,    OPEN, 1, 0",
        "INCOMPLETE, new,        OPEN, 0, 1",
        "ERROR,      new,        OPEN, 9, 3",
        "SKIPPED,    nothing,    NONE, 9, 3"
    })
    void notFinishingComesBeforeFindingsAndFindingsBeforeAnUnplayedStep(
            RunStatus status, String found, FailOn failOn, int allowIncomplete, int exit) {
        Workspace workspace = Workspace.open(folder);
        if (found.equals("known")) {
            SampleRun.run(workspace, bug("aaa", "Lost"));
        }
        var run = new SampleRun(workspace).play("Save", "Save it").tap(0, "Save");
        switch (found) {
            case "new", "known" -> run.find(bug("aaa", "Lost"));
            case "unsure" -> run.find(bug("aaa", "Lost").status(Finding.Status.UNSURE));
            case "suggestion" -> run.find(bug("aaa", "Lost").kind(Finding.Kind.SUGGESTION));
            default -> assertThat(found).isEqualTo("nothing");
        }

        assertThat(new Gate(failOn, allowIncomplete)
                        .exitCode(RunSummary.read(run.end(status, "").finish())))
                .isEqualTo(exit);
    }

    @Test
    void failOnNewIsRedUntilAVerdictAndAgainOnceAFixIsUndone() {
        Workspace workspace = Workspace.open(folder);
        assertThat(List.of(nightly(workspace), nightly(workspace))).containsExactly(1, 1);

        workspace
                .findings()
                .decide("aaa", new Decision.Filed("github:o/r", "github:o/r#1", "https://x.example/1"), "ann");
        assertThat(nightly(workspace)).isZero();

        workspace.findings().decide("aaa", new Decision.Fixed(), "ann");
        assertThat(List.of(nightly(workspace), nightly(workspace))).containsExactly(1, 1);

        workspace.findings().decide("aaa", new Decision.Accept(), "ann");
        assertThat(nightly(workspace)).isZero();
    }

    private static int nightly(Workspace workspace) {
        return new Gate(FailOn.NEW, 0).exitCode(RunSummary.read(SampleRun.run(workspace, bug("aaa", "Lost"))));
    }

    @ParameterizedTest
    @CsvSource({"false, true, 0", "true, false, 1"})
    void theReportsOfAResumedRunKeepToTheGateThatItWasResumedWith(
            boolean onlyNewAtFirst, boolean onlyNew, int failures) {
        Workspace workspace = Workspace.open(folder);
        SampleRun.run(workspace, bug("aaa", "Lost"));
        workspace.findings().decide("aaa", new Decision.Accept(), "ann");
        var run = new SampleRun(workspace, onlyNewAtFirst);
        run.add(new Event.RunStarted("run", Instant.EPOCH, 42, "builtin", "notes.apk", onlyNew));
        run.play("Save", "Save it").tap(0, "Save").find(bug("aaa", "Lost"));
        Path resumed = run.end(RunStatus.COMPLETED, "").finish();

        RunReports.write(resumed);

        assertThat(resumed.resolve("junit.xml"))
                .content()
                .contains("failures=\"" + failures + "\"")
                .doesNotContain("failures=\"" + (1 - failures) + "\"");
    }

    @Test
    void aRunThatWasCutShortBetweenScenariosNeverPasses() {
        var run = new SampleRun(Workspace.open(folder)).play("Save", "Save it").end(RunStatus.COMPLETED, "");

        assertThat(Gate.DEFAULT.exitCode(RunSummary.read(run.journal().folder())))
                .isEqualTo(3);
    }
}
