package showrunner.reproduction;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.reproduction.report.WrittenReport;
import showrunner.reproduction.search.Strategy;

class QuotedResultsTest {
    @TempDir
    Path workspace;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Go to Settings   | Expected result: "Sounds" is shown
            Go to Settings   | Expected result: "Suonds" is shown
            Go to Settings   | Expected result: "Sound" is shown
            Go to Settings   | Expected result: "Sign out" is shown
            Go to Settings   | Actual result: "Sounds" is greyed out
            Go to Settings   | Expected result: The "Playbak speed" row is shown
            Tap "Pin"        | Expected result: "Pined" is shown
            Open "Cupboards" | Expected result: "Shelves" is shown
            """)
    void neitherAMisspellingNorAnotherScreenIsEvidence(String step, String result) {
        assertThat(reproduce(new NotesApp(), step, result).reproduced()).isFalse();
    }

    @Test
    void aResultThatIsWrongAtTheReportedPlaceIsReproduced() {
        String steps = "Tap \"Add note\"\n2. Type \"Dentist\" into \"Title\"\n3. Tap \"Save\"";

        assertThat(reproduce(new NotesApp(Fault.COUNT_IS_WRONG), steps, "Expected result: \"3 notes\" is shown")
                        .reproduced())
                .isTrue();
        assertThat(reproduce(new NotesApp(), steps, "Expected result: \"3 notes\" is shown")
                        .reproduced())
                .isFalse();
    }

    private Reproduction reproduce(NotesApp app, String steps, String result) {
        return new Reproducer(TestRuns.on(workspace, app).maxActions(60), Strategy.SEARCH)
                .reproduce(new WrittenReport(
                        "report", "report.md", "", "# A fault\n\nSteps:\n1. " + steps + "\n\n" + result + "\n"));
    }
}
