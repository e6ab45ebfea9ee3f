package showrunner.agents.detector;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.confirm.Examination;
import showrunner.agents.fake.TestRuns;
import showrunner.checks.Suspicion;
import showrunner.graph.Hint;
import showrunner.graph.Knowledge;
import showrunner.graph.Oracles;
import showrunner.reports.evidence.Citation;
import showrunner.trace.Trace;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

class OracleCheckTest {
    private static final String EXPECTED = "The message \"Pinned\" is shown";
    private static final String SYMPTOM = "It says \"Board is full\"";
    private static final Sketch NOTE = Sketch.page("Note").button("Pin", () -> {});
    private static final Trace ON_SCREEN =
            Transitions.trace(Transitions.tap(NOTE, "Pin", Sketch.page("Note").text("status", "Board is full")));
    private static final Trace IN_A_TOAST = Transitions.trace(Transitions.tap(NOTE, "Pin", "Board is full"));

    @Test
    void aCloseOracleThatIsBrokenBesideItsSymptomIsCited() {
        assertThat(OracleCheck.inspect(ON_SCREEN, oracles(0.8, "#7")))
                .singleElement()
                .satisfies(found -> {
                    assertThat(found.wording().actual()).isEqualTo("\"Pinned\" is not in \"Note\".");
                    assertThat(found.oracles()).containsExactly(new Citation("o1", EXPECTED, List.of("#7")));
                    assertThat(confirmed(found).sure()).isTrue();
                });
    }

    @Test
    void aMissingMessageIsSeenAtTheScoreThatTheGraphCanGiveItAndStaysUnsure() {
        assertThat(OracleCheck.inspect(IN_A_TOAST, oracles(0.35, "#7")))
                .singleElement()
                .matches(found -> !confirmed(found).sure());
    }

    @Test
    void aLooseOracleNeedsItsSymptomAsTheAnswerToThisAction() {
        assertThat(OracleCheck.inspect(ON_SCREEN, oracles(0.35, "#7"))).isEmpty();
        assertThat(OracleCheck.inspect(IN_A_TOAST, oracles(0.2, "#7"))).isEmpty();
    }

    @Test
    void itIsSilentWithoutTheSameReportsSymptom() {
        assertThat(OracleCheck.inspect(Transitions.trace(Transitions.tap(NOTE, "Pin")), oracles(0.8, "#7")))
                .isEmpty();
        assertThat(OracleCheck.inspect(IN_A_TOAST, oracles(0.8, "#8"))).isEmpty();
    }

    @Test
    void itIsSilentWhenTheOracleHolds() {
        Trace both = Transitions.trace(Transitions.tap(NOTE, "Pin", "Pinned", "Board is full"));

        assertThat(OracleCheck.inspect(both, oracles(0.8, "#7"))).isEmpty();
    }

    @Test
    void theEndOfAStepRunsItWithTheOraclesOfTheLastAction() {
        var graph = (Knowledge) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Knowledge.class},
                (self, method, arguments) -> oracles(0.35, "#7"));
        var sources = new Detection.Sources(trace -> List.of(), new BuiltinDetector(), graph, screen -> List.of());

        try (var detection = new Detection(0, TestRuns.scenario("pin", "Tap Pin"), sources, event -> {})) {
            detection.acted(IN_A_TOAST, 1);
            detection.stepEnded(IN_A_TOAST, 0, 0, List.of());
            detection.finish();

            assertThat(detection.sightings())
                    .map(sighting -> sighting.suspicion().wording().expected())
                    .containsExactly(EXPECTED);
        }
    }

    private static Oracles oracles(double score, String symptomSource) {
        return new Oracles(
                List.of(new Hint("o1", EXPECTED, List.of("#7"), List.of(), score)),
                List.of(new Hint("f1", SYMPTOM, List.of(symptomSource), List.of(), score)),
                List.of());
    }

    private static Examination confirmed(Suspicion found) {
        return new Examination(
                new Sighting(found, IN_A_TOAST, 1), found, IN_A_TOAST, BugReplay.Outcome.STILL_THERE, null);
    }
}
