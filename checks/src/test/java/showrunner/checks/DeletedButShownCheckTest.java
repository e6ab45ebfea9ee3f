package showrunner.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.trace.Trace;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

class DeletedButShownCheckTest {
    @ParameterizedTest
    @CsvSource({"Delete, 1", "🗑️ Delete, 1", "Delete history, 0", "🗑️ Delete history, 0", "Clear history, 0"})
    void theButtonThatAskedSaysWhatAConfirmingDeleteIsAbout(String button, int suspicions) {
        Sketch list = Sketch.page("Contacts").list(List.of("Ada", "Bob"), name -> {});
        Sketch page = Sketch.page("Contact").text("name", "Ada").button(button, () -> {});
        Sketch question =
                Sketch.dialog("Are you sure?").button("Cancel", () -> {}).button("Delete", () -> {});
        Trace trace = Transitions.trace(
                Transitions.tap(list, "Ada", page),
                Transitions.tap(page, button, question),
                Transitions.tap(question, "Delete", list));

        assertThat(new DeletedButShownCheck().inspect(trace)).hasSize(suspicions);
    }
}
