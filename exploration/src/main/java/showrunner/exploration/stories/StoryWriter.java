package showrunner.exploration.stories;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.Knowledge;
import showrunner.language.Words;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;

/** Asks a model for the next story, given what is untested and where the tracker tells of trouble. */
public final class StoryWriter {
    private static final int TOLD_IN_FULL = 6;
    private static final int TOLD_BY_TITLE = 60;
    private static final int FEATURES_LOOKED_UP = 8;
    private static final int ISSUES_PER_FEATURE = 2;

    private final String system = Template.load(StoryWriter.class, "writer.md").fill(Map.of());
    private final Function<Question<StoryReply>, StoryReply> model;
    private final Knowledge tracker;

    public StoryWriter(Function<Question<StoryReply>, StoryReply> model, Knowledge tracker) {
        this.model = model;
        this.tracker = tracker;
    }

    /**
     * A story with no steps means that the model sees nothing more to test.
     *
     * @param start where and with what data the story begins, in words
     * @param about a subject that it must touch, or empty
     */
    public StoryReply next(AppNotes notes, String start, String about, int actions) {
        String text = Stream.of(
                        notes.text(),
                        data("trouble that users reported", trouble(notes, about)),
                        data("earlier stories", earlier(notes.stories())),
                        data("where the story starts", start),
                        data("the subject that it must touch", about),
                        "Write the next story. It must take no more than " + actions + " actions.")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
        return model.apply(
                new Question<>("writer", system, List.of(), text, List.of(), StoryReply.class, StoryReply::objection));
    }

    private String trouble(AppNotes notes, String about) {
        Stream<String> leastTested = notes.features().stream()
                .sorted(Comparator.comparingInt(AppNotes.Feature::stories))
                .map(AppNotes.Feature::name)
                .limit(FEATURES_LOOKED_UP);
        return Stream.concat(Stream.of(about), leastTested)
                .filter(subject -> !subject.isBlank())
                .flatMap(subject -> tracker.similar(subject, ISSUES_PER_FEATURE).stream())
                .map(issue -> "- " + Words.shortened(issue.title(), 160))
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    private static String earlier(List<AppNotes.StoryNote> stories) {
        List<String> lines = new ArrayList<>();
        for (int i = Math.max(0, stories.size() - TOLD_BY_TITLE); i < stories.size(); i++) {
            AppNotes.StoryNote story = stories.get(i);
            boolean recent = i >= stories.size() - TOLD_IN_FULL;
            lines.add("- " + story.title() + (recent ? ": " + String.join("; ", story.steps()) : ""));
            if (!story.outcome().isEmpty()) {
                lines.add("  " + Words.shortened(story.outcome(), recent ? 900 : 160));
            }
        }
        return String.join("\n", lines);
    }

    private static String data(String label, String text) {
        return text.isBlank() ? "" : Quoted.data(label, text);
    }
}
