package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.reports.journal.RunStatus;

class LookingStepsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Look at the list                            | COMPLETED
            Tap "Groceries"; "Groceries" is shown       | COMPLETED
            Tap "Groceries"; "Dentist" is shown         | INCOMPLETE
            The list is empty                           | INCOMPLETE
            Tap "Groceries"; Verify that it is cheerful | INCOMPLETE
            Verify that it is cheerful and tap "Groceries" | INCOMPLETE
            """)
    void aStepThatStatesSomethingFalseIsNotPlayed(String story, RunStatus status, @TempDir Path workspace) {
        assertThat(TestRuns.statuses(TestRuns.run(TestRuns.on(workspace, new NotesApp()), story)))
                .containsExactly(status);
    }
}
