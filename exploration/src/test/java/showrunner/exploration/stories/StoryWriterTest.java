package showrunner.exploration.stories;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.agents.fake.ScriptedModel;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.graph.Knowledge;
import showrunner.graph.SimilarIssue;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.prompts.Budget;
import showrunner.prompts.Model;
import showrunner.prompts.Models;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

class StoryWriterTest {
    @Test
    void theWriterIsToldOfTheTrackersTroubleWithAFeature() {
        var tracker = (Knowledge) Proxy.newProxyInstance(
                Knowledge.class.getClassLoader(),
                new Class<?>[] {Knowledge.class},
                (proxy, method, arguments) ->
                        List.of(new SimilarIssue("github:o/r#1", arguments[0] + " loses data", "", false, 0.9)));
        List<String> asked = new ArrayList<>();
        var writer = new StoryWriter(
                question -> {
                    asked.add(question.text());
                    return new StoryReply("", List.of(), "", List.of());
                },
                tracker);

        writer.next(AppNotes.EMPTY.withFeatures(List.of("Export")), "At home", "", 10);

        assertThat(asked.get(0)).contains("Export: untested", "- Export loses data");
    }

    @Test
    void storiesAreWrittenFromTheMapAloneUntilOneIsToldAgain() {
        var add = new ControlRef(Control.Role.BUTTON, "Add note", "", List.of(), 0);
        var map = new ScreenMap(
                List.of(
                        new MapScreen("a", "Notes", "", null, List.of(add)),
                        new MapScreen("b", "Editor", "", null, List.of())),
                List.of(MapEdge.start("a"), new MapEdge("a", ActionKind.TAP, add, null, null, "b")));
        try (var service = new ScriptedModel();
                Model model = Models.open(service.settings(), new Budget(100_000, null))) {
            service.answer("title", request -> """
                    {"reasoning": "", "newFeatures": [], "title": "../Second thoughts", "steps": [
                      {"text": "Add a note", "feature": "Adding", "expect": ["It is listed"]}]}""");
            var stories = new MapStories(question -> model.ask(question).value(), map, "drafts", List.of());

            Scenario story = stories.next().orElseThrow();

            assertThat(story.id()).isEqualTo("second-thoughts");
            assertThat(story.steps()).containsExactly(Step.of("Add a note").expecting("It is listed"));
            assertThat(service.asked("title").get(0).text())
                    .contains("Tap \"Add note\" -> \"Editor\"", "It shows \"Notes\"", "drafts");
            assertThat(stories.next()).isEmpty();
        }
    }
}
