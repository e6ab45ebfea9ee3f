package showrunner.links.selection;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.links.CodeLinks;
import showrunner.graph.links.StoryLinks;
import showrunner.links.changes.PartChange;
import showrunner.links.changes.SourceChange;
import showrunner.links.recording.PlayLinks;
import showrunner.links.recording.ShownSources;
import showrunner.links.source.SourcePart;
import showrunner.links.source.SourceTree;
import showrunner.reports.journal.StoryChoice;
import showrunner.reports.text.Plain;
import showrunner.scenarios.Scenario;

/** Lays a change over the stories' links as they are stored now. A story is left out only if its links prove it clear. */
public final class StorySelection {
    /** A story that has never been played as it is written comes after those that run changed code. */
    private static final double UNKNOWN = 0.9;

    private static final int MOST_REASONS = 2;

    private record RankedStory(Scenario story, double score, StoryChoice choice) {}

    private final List<Scenario> stories;
    private final CodeLinks links;
    private final SourceChange change;
    private final SourceTree tree;
    private final Map<Scenario, List<StoryReach>> reaches = new HashMap<>();
    private final List<ChangeImpact> impacts;
    private final Map<ChangeImpact, Dependents> dependents = new HashMap<>();

    public StorySelection(List<Scenario> stories, CodeLinks links, SourceChange change, SourceTree tree) {
        this.stories = stories;
        this.links = links;
        this.change = change;
        this.tree = tree;
        var screens = new ShownSources(tree);
        stories.forEach(story -> reaches.put(
                story,
                links.find(story.id(), story.name()).stream()
                        .map(known -> new StoryReach(known, tree, screens))
                        .toList()));
        boolean optimised = latest().anyMatch(reach -> reach.links().basis() == StoryLinks.Basis.RETRACED);
        impacts = change.parts().stream()
                .map(part -> new ChangeImpact(part, tree, this::anyRuns, optimised))
                .toList();
    }

    /** Every story with its choice: the chosen first, the likeliest to show a fault before the others. */
    public List<Map.Entry<Scenario, StoryChoice>> choices() {
        return stories.stream()
                .map(this::rank)
                .sorted(Comparator.comparingDouble(RankedStory::score).reversed())
                .map(ranked -> Map.entry(ranked.story(), ranked.choice()))
                .toList();
    }

    /** The changed methods and resources that no story reaches. Other changes count only in a file that has none. */
    public List<PartChange> unreached() {
        Set<String> withMethods = change.parts().stream()
                .filter(part -> part.part().kind() == SourcePart.Kind.METHOD)
                .map(part -> part.file().path())
                .collect(Collectors.toSet());
        return impacts.stream()
                .filter(impact -> impact.change().sort() != PartChange.Sort.REMOVED
                        && impact.doubt().isEmpty())
                .filter(impact -> switch (impact.change().part().kind()) {
                    case METHOD, RESOURCE -> true;
                    case IMPORT -> false;
                    case SIGNATURE, CONSTANT, DECLARATION ->
                        !impact.change().part().name().isEmpty()
                                && !withMethods.contains(impact.change().file().path());
                })
                .filter(impact -> latest().noneMatch(reach -> reaches(reach, impact)))
                .map(ChangeImpact::change)
                .toList();
    }

    /** Running the class of a new method is a reason to play a story, and no proof that it reaches the method. */
    private boolean reaches(StoryReach reach, ChangeImpact impact) {
        if (reach.inferred()) {
            return !dependents(impact).traced()
                    || reach.meet(impact, () -> dependents(impact)).isPresent();
        }
        boolean method = impact.change().part().kind() == SourcePart.Kind.METHOD;
        return impact.affected().stream()
                .filter(code -> !(method && code.whole()))
                .anyMatch(reach::runs);
    }

    private RankedStory rank(Scenario story) {
        List<StoryReach> all = reaches.getOrDefault(story, List.of());
        List<StoryReach> known = all.stream()
                .filter(reach -> reach.links().wording().equals(PlayLinks.wording(story)))
                .toList();
        if (known.isEmpty()) {
            return chosen(
                    story,
                    UNKNOWN,
                    all.isEmpty() ? "It has not been played here before" : "It was edited since it was last played");
        }
        List<StoryReach.Meeting> meetings = impacts.stream()
                .flatMap(impact -> known.stream()
                        .flatMap(reach -> reach.meet(impact, () -> dependents(impact)).stream())
                        .max(Comparator.comparingDouble(StoryReach.Meeting::weight))
                        .stream())
                .sorted(Comparator.comparingDouble(StoryReach.Meeting::weight).reversed())
                .toList();
        if (!meetings.isEmpty()) {
            List<String> reasons =
                    meetings.stream().map(StoryReach.Meeting::why).distinct().toList();
            String more = reasons.size() > MOST_REASONS
                    ? ". It meets " + Plain.count(reasons.size() - MOST_REASONS, "more change")
                    : "";
            return chosen(
                    story,
                    meetings.stream().mapToDouble(StoryReach.Meeting::weight).sum(),
                    reasons.stream().limit(MOST_REASONS).collect(Collectors.joining(". ")) + more);
        }
        if (links.findSettled(story.id(), story.name())
                .filter(settled -> settled.wording().equals(PlayLinks.wording(story)))
                .isEmpty()) {
            return chosen(story, UNKNOWN, "As it is written, it has been played only on a change");
        }
        return doubt(known.get(0))
                .filter(why -> known.stream().allMatch(reach -> doubt(reach).isPresent()))
                .map(why -> chosen(story, 0, "Cannot tell: " + why))
                .orElseGet(() -> new RankedStory(
                        story,
                        -1,
                        new StoryChoice(story.id(), story.name(), false, "It reaches nothing that changed.")));
    }

    private Optional<String> doubt(StoryReach reach) {
        if (!change.untraceable().isEmpty()) {
            int others = change.untraceable().size() - 1;
            return Optional.of(change.untraceable().get(0)
                    + (others == 0 ? "" : " and " + Plain.count(others, "other file")) + " changed");
        }
        if (impacts.isEmpty()) {
            return Optional.empty();
        }
        if (!reach.links().complete()) {
            return Optional.of("it was not played to its end last time");
        }
        if (!reach.inSource()) {
            return Optional.of("nothing that it reached last time is in the source");
        }
        return impacts.stream()
                .map(impact -> impact.doubt().isEmpty()
                                && reach.inferred()
                                && !dependents(impact).traced()
                        ? impact.change().part().title() + " changed, and the screens do not show where it runs"
                        : impact.doubt())
                .filter(why -> !why.isEmpty())
                .findFirst()
                .or(() -> outdated(reach.links()).map(path -> "it was last played on another version of " + path));
    }

    /** A file that was neither as it is now nor as the change found it. The story may reach other code by now. */
    private Optional<String> outdated(StoryLinks links) {
        return links.sources().entrySet().stream()
                .filter(source -> Stream.concat(
                                tree.file(source.getKey()).stream(),
                                Stream.ofNullable(change.earlier().get(source.getKey())))
                        .noneMatch(file -> file.fingerprint().equals(source.getValue())))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private Dependents dependents(ChangeImpact impact) {
        return dependents.computeIfAbsent(impact, unseen -> Dependents.of(impact, tree));
    }

    private boolean anyRuns(AffectedCode code) {
        return latest().anyMatch(reach -> reach.runs(code));
    }

    private Stream<StoryReach> latest() {
        return reaches.values().stream().flatMap(known -> known.stream().limit(1));
    }

    private static RankedStory chosen(Scenario story, double score, String why) {
        return new RankedStory(story, score, new StoryChoice(story.id(), story.name(), true, why + "."));
    }
}
