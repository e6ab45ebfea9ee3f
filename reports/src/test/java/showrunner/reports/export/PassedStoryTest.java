package showrunner.reports.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

class PassedStoryTest {
    private static final Exporter EXPORTER = new Exporter(Set.of());
    private static final Scenario STORY = Scenario.of("shop/TC-1", "Pay", List.of())
            .withSteps(List.of(
                    new Step("Tap Basket", 1, List.of("\"After Basket\" is shown", "\"After Basket\" is disabled")),
                    new Step("Tap Pay", 2, List.of("After Basket is gone"))));

    @TempDir
    Path folder;

    @Test
    void eachExpectationIsAssertedAfterItsOwnStepOrNamedAsLeftOut() {
        Run run = played(ExpectationOutcome.HELD);

        Export flow = EXPORTER.maestro(run, run.plays().get(0));
        Export test = EXPORTER.appium(run, run.plays().get(0));

        assertThat(flow.fileName()).isEqualTo("shop_TC-1.yaml");
        assertThat(flow.text())
                .containsSubsequence(
                        "# Tap \"Basket\"",
                        "{assertVisible: \".*After Basket.*\"}",
                        "# Not asserted: \"After Basket\" is disabled",
                        "# Tap \"Pay\"",
                        "- assertNotVisible: \".*After Basket.*\"");
        assertThat(flow.notes()).singleElement().asString().endsWith("\"After Basket\" is disabled");
        assertThat(test.text())
                .containsSubsequence(
                        "class Story_shop_TC_1Test",
                        "assertShown(\"After Basket\", true);",
                        "// Tap \"Pay\"",
                        "assertShown(\"After Basket\", false);");
    }

    @Test
    void aStoryThatDidNotPassIsRefused() {
        Run run = played(ExpectationOutcome.BROKEN);

        assertThatThrownBy(() -> EXPORTER.maestro(run, run.plays().get(0))).hasMessageContaining("did not pass");
    }

    private Run played(ExpectationOutcome outcome) {
        SampleRun run = new SampleRun(Workspace.open(folder)).play(STORY);
        for (int step = 0; step < STORY.steps().size(); step++) {
            run.tap(step, STORY.steps().get(step).text().substring("Tap ".length()));
            run.add(new Event.StepEnded(1, step));
            for (String expectation : STORY.steps().get(step).expectations()) {
                run.add(new Event.Checked(1, step, expectation, outcome, ""));
            }
        }
        return Run.read(run.end(RunStatus.COMPLETED, "").finish());
    }
}
