package showrunner.graph.story;

import java.util.List;
import java.util.Map;

/**
 * One step of one report.
 *
 * @param id its cluster's
 * @param text as the report has it
 * @param actions how many the parser finds in it
 * @param typed what the reporter typed, by the name of the field
 */
public record StoryStep(
        String id, String text, Role role, int actions, List<String> oracles, Map<String, String> typed) {}
