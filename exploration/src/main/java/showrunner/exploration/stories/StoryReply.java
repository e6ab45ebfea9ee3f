package showrunner.exploration.stories;

import java.util.List;
import java.util.Optional;
import showrunner.language.Words;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** A story as a model wrote it. writer.md explains the keys. */
public record StoryReply(String reasoning, List<String> newFeatures, String title, List<StepReply> steps) {
    private static final int MOST_STEPS = 15;

    /** @param expect the writer's guesses, which may be wrong */
    public record StepReply(String text, String feature, List<String> expect) {}

    Optional<String> objection() {
        if (steps.size() > MOST_STEPS) {
            return Optional.of("Give at most " + MOST_STEPS + " steps.");
        }
        if (!steps.isEmpty() && (title.isBlank() || texts().stream().anyMatch(String::isBlank))) {
            return Optional.of("The story needs a title, and each step a text.");
        }
        // In a file that the user later runs, it would stand for one of their secrets.
        return Words.placeholders(toString()).isEmpty()
                ? Optional.empty()
                : Optional.of("Write values out. Use no ${NAME}.");
    }

    public List<String> texts() {
        return steps.stream().map(StepReply::text).toList();
    }

    /** The features that its first steps use. */
    public List<String> features(int stepCount) {
        return steps.stream().limit(stepCount).map(StepReply::feature).toList();
    }

    /** Its steps alone, under an id that can name a file. */
    public Scenario scenario() {
        String id = Words.plain(title)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceFirst("^(.{50}).+", "$1")
                .replaceAll("^-|-$", "");
        return Scenario.of(id.isEmpty() ? "story" : id, Words.shortened(title.strip(), 100), texts());
    }

    /** Under the same id and title, with a tag and those steps in place of its own. */
    public Scenario scenario(String tag, List<Step> told) {
        Scenario plain = scenario();
        return new Scenario(
                plain.id(), plain.name(), plain.origin(), List.of(tag), List.of(), told, List.of(), List.of());
    }
}
