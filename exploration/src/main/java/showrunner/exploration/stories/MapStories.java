package showrunner.exploration.stories;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import showrunner.graph.Knowledge;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Words;
import showrunner.prompts.Question;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** Writes scenarios from the app map alone, with no device and no tracker. */
public final class MapStories {
    private static final int ACTIONS = 25;

    private final StoryWriter writer;
    private final String start;
    private final String about;
    private AppNotes notes;

    /** @param known scenarios that exist already, and are not to be told again */
    public MapStories(
            Function<Question<StoryReply>, StoryReply> model, ScreenMap map, String about, List<Scenario> known) {
        this.writer = new StoryWriter(model, Knowledge.NONE);
        this.about = about;
        this.start = "The app has just been installed and opened."
                + map.starts().stream()
                        .flatMap(id -> map.screen(id).stream())
                        .findFirst()
                        .map(screen -> " It shows " + Words.quote(screen.name()) + ".")
                        .orElse("");
        AppNotes all = AppNotes.EMPTY.with(map);
        for (Scenario scenario : known) {
            List<String> steps = scenario.steps().stream().map(Step::text).toList();
            all = all.with(new AppNotes.StoryNote(scenario.name(), steps, ""), List.of());
        }
        this.notes = all;
    }

    /** Empty when the model has no other story to tell. */
    public Optional<Scenario> next() {
        StoryReply story = writer.next(notes, start, about, ACTIONS);
        if (story.steps().isEmpty()
                || notes.stories().stream().anyMatch(told -> told.steps().equals(story.texts()))) {
            return Optional.empty();
        }
        notes = notes.withFeatures(story.newFeatures())
                .with(
                        new AppNotes.StoryNote(story.title(), story.texts(), ""),
                        story.features(story.steps().size()));
        List<Step> steps = story.steps().stream()
                .map(step -> new Step(step.text(), 0, step.expect()))
                .toList();
        return Optional.of(story.scenario("generated", steps));
    }
}
