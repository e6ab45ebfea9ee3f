package showrunner.graph.retrieval;

import java.util.List;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;

/**
 * The steps of one story that reach a goal.
 *
 * @param score how surely they do
 */
record Passage(Story story, List<StoryStep> steps, double score) {
    List<String> stepIds() {
        return steps.stream().map(StoryStep::id).toList();
    }

    List<String> texts() {
        return steps.stream().map(StoryStep::text).toList();
    }
}
