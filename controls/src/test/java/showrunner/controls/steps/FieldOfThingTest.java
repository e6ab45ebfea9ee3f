package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Node;

class FieldOfThingTest {
    private static final class Form extends FakeScreen {
        private final List<String> captions;
        private final String button;
        private final Map<String, String> values = new HashMap<>();

        Form(String captions, String button) {
            this.captions = List.of(captions.split("/"));
            this.button = button;
        }

        @Override
        List<Node> draw() {
            List<Node> nodes = new ArrayList<>();
            for (String caption : captions) {
                nodes.add(text(caption, row(nodes.size())));
                nodes.add(field(
                        "", values.getOrDefault(caption, ""), row(nodes.size()), typed -> values.put(caption, typed)));
            }
            nodes.add(button("", button, row(nodes.size() + 1), values::clear));
            return nodes;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Enter new tag       | ADD  | Add a tag called "Red"          | Type "Red" into "Enter new tag"; Tap "ADD"
            Enter new tag       | ADD  | Add a tag called "Red"; Tap Add | Type "Red" into "Enter new tag"; Tap "ADD"
            Place/Notes         | Save | Add the note "Low tide"         | Type "Low tide" into "Notes"
            Type here to filter | Done | Type "tea" in the search field  | Type "tea" into "Type here to filter"
            Type here to filter | Done | Search for "tea"                | Type "tea" into "Type here to filter"; Press Enter
            """)
    void aFieldThatIsNamedAfterTheThingTakesItsText(String captions, String button, String story, String moves)
            throws StepFailure {
        assertThat(new Form(captions, button).play(story.split("; "))).containsExactly(moves.split("; "));
    }
}
