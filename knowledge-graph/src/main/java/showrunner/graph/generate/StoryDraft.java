package showrunner.graph.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.store.Ids;
import showrunner.graph.story.Language;
import showrunner.graph.story.StoryStep;
import showrunner.language.words.Terms;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** A story in the making. Each episode joins it at a step that both have: its last one, or one that it comes back to. */
final class StoryDraft {
    private static final int MOST_STEPS = 16;
    private static final int MOST_PRECONDITIONS = 3;
    private static final int MOST_EXPECTATIONS = 1;
    private static final int LONGEST_SLUG = 48;

    private final Language language;
    private final Casting casting;
    private final Continuity continuity;
    private final List<Episode> episodes = new ArrayList<>();
    private final List<String> preconditions = new ArrayList<>();
    private final List<Step> steps = new ArrayList<>();
    private final Set<String> stepIds = new LinkedHashSet<>();

    StoryDraft(Episode first, Language language, Casting casting, Continuity continuity) {
        this.language = language;
        this.casting = casting;
        this.continuity = continuity;
        List<String> open = first.story().preconditions();
        append(first, 0, preparation(open), open);
    }

    List<Episode> episodes() {
        return Collections.unmodifiableList(episodes);
    }

    Set<String> stepIds() {
        return Collections.unmodifiableSet(stepIds);
    }

    /** Whether the episode starts on the very step that the story has reached. */
    boolean handsOverTo(Episode next) {
        return takeOverAt(next) > 0;
    }

    /** Adds an episode that has an entrance among this story's steps, unless the two disagree. */
    boolean join(Episode next) {
        if (!episodes.stream().allMatch(earlier -> continuity.differ(earlier, next))) {
            return false;
        }
        List<String> past = Stream.concat(preconditions.stream(), steps.stream().map(Step::text))
                .toList();
        Map<Continuity.Standing, List<String>> needs = next.story().preconditions().stream()
                .collect(Collectors.groupingBy(precondition -> continuity.of(precondition, past)));
        List<String> open = needs.getOrDefault(Continuity.Standing.OPEN, List.of());
        List<String> preparation = preparation(open);
        int from = preparation.isEmpty() ? takeOverAt(next) : 0;
        List<String> bridge = new ArrayList<>(continuity.tidyUp(latest().steps()));
        if (from == 0 && !continuity.endsAtTheStart(latest().steps())) {
            bridge.addAll(continuity.wayBack(next.steps().get(0)));
        }
        bridge.addAll(preparation);
        if (needs.containsKey(Continuity.Standing.BROKEN)
                || preconditions.size() + open.size() > MOST_PRECONDITIONS
                || steps.size() + bridge.size() + next.steps().size() - from > MOST_STEPS) {
            return false;
        }
        append(next, from, bridge, open);
        return true;
    }

    private List<String> preparation(List<String> open) {
        return open.stream()
                .flatMap(precondition -> continuity.wayTo(precondition).stream())
                .distinct()
                .toList();
    }

    /** The position in the next episode that follows this story's last step; 0 when it does not have that step. */
    private int takeOverAt(Episode next) {
        String last = latest().steps().get(latest().steps().size() - 1).id();
        return next.entrances(language).stream().map(StoryStep::id).toList().lastIndexOf(last) + 1;
    }

    private Episode latest() {
        return episodes.get(episodes.size() - 1);
    }

    /** @param open the episode's preconditions that the story had not met; those that the bridge leaves so are stated */
    private void append(Episode episode, int from, List<String> bridge, List<String> open) {
        episodes.add(episode);
        open.stream()
                .filter(precondition -> continuity.of(precondition, bridge) != Continuity.Standing.MET)
                .forEach(preconditions::add);
        bridge.forEach(text -> steps.add(Step.of(sentence(text))));
        for (StoryStep step : episode.steps().subList(from, episode.steps().size())) {
            stepIds.add(step.id());
            List<String> expectations = step.oracles().stream()
                    .filter(casting::canBeChecked)
                    .limit(MOST_EXPECTATIONS)
                    .map(StoryDraft::sentence)
                    .toList();
            steps.add(new Step(sentence(step.text()), 0, expectations));
        }
    }

    GeneratedScenario finish() {
        List<String> sources =
                episodes.stream().map(episode -> episode.story().source()).toList();
        String title = sentence(episodes.stream()
                .map(episode -> episode.feature().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", then ")));
        String slug =
                String.join("-", Terms.words(title.replace(", then ", " "))).replaceAll("[^a-z0-9-]", "");
        String id = slug.substring(0, Math.min(slug.length(), LONGEST_SLUG)).replaceAll("^-+|-+$", "") + "-"
                + Ids.of(sources.toArray(String[]::new)).substring(0, 6);
        List<String> given = preconditions.stream().map(StoryDraft::sentence).toList();
        return new GeneratedScenario(
                new Scenario(
                        id.replaceFirst("^-", ""), title, id, List.of("generated"), given, steps, List.of(), List.of()),
                sources);
    }

    private static String sentence(String text) {
        String bare = text.strip().replaceFirst("[.,;:]$", "").replace("**", "\"");
        return bare.isEmpty() ? bare : bare.substring(0, 1).toUpperCase(Locale.ROOT) + bare.substring(1);
    }
}
