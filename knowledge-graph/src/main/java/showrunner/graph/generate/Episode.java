package showrunner.graph.generate;

import java.util.List;
import showrunner.graph.story.Language;
import showrunner.graph.story.Role;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;

/**
 * A report's story, cut down to what a longer one can use.
 *
 * @param climax the position of the step that the report is about
 * @param feature that step in a few words, for a title
 */
record Episode(Story story, List<StoryStep> steps, int climax, String feature) {
    /** The steps at which another story can hand over to this one: those up to the first that does more than lead somewhere. */
    List<StoryStep> entrances(Language language) {
        int last = 0;
        while (last < climax
                && (steps.get(last).role() == Role.NAVIGATION
                        || language.isMenu(steps.get(last).text()))) {
            last++;
        }
        return steps.subList(0, Math.min(last + 1, Math.max(1, climax)));
    }
}
