package showrunner.links.selection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import showrunner.device.MethodRun;
import showrunner.graph.links.StepLinks;
import showrunner.graph.links.StoryLinks;
import showrunner.links.changes.PartChange;
import showrunner.links.recording.ShownSources;
import showrunner.links.source.SourceTree;

/** One story's links, laid over the source. */
final class StoryReach {
    /**
     * How a story meets a change.
     *
     * @param weight the larger, the likelier that the story shows its effect
     */
    record Meeting(double weight, String why) {}

    private record StepMethod(StepLinks step, MethodRun method) {}

    private final StoryLinks links;
    private final Map<String, List<StepMethod>> byPackage = new HashMap<>();

    /** Each file that an inferred link leads to, with a sentence that says how. */
    private final Map<String, String> shown = new LinkedHashMap<>();

    private final boolean inSource;

    StoryReach(StoryLinks links, SourceTree tree, ShownSources screens) {
        this.links = links;
        for (StepLinks step : links.steps()) {
            if (inferred()) {
                screens.of(step, links.basis())
                        .forEach((file, how) -> shown.putIfAbsent(file.path(), step.label() + " " + how));
            } else {
                step.methods()
                        .forEach(method -> byPackage
                                .computeIfAbsent(method.packageName(), name -> new ArrayList<>())
                                .add(new StepMethod(step, method)));
            }
        }
        inSource = !shown.isEmpty()
                || byPackage.values().stream()
                        .flatMap(List::stream)
                        .anyMatch(ran -> tree.fileOf(ran.method()).isPresent());
    }

    StoryLinks links() {
        return links;
    }

    boolean inferred() {
        return links.basis() == StoryLinks.Basis.INFERRED;
    }

    /** False if its links lead to no file of this source. */
    boolean inSource() {
        return inSource;
    }

    boolean runs(AffectedCode code) {
        return !runsOf(code).isEmpty();
    }

    /** @param dependents asked for only if the links are inferred */
    Optional<Meeting> meet(ChangeImpact impact, Supplier<Dependents> dependents) {
        Stream<Meeting> meetings = inferred()
                ? showing(impact.change(), dependents.get())
                : impact.affected().stream().flatMap(code -> running(impact.change(), code).stream());
        return meetings.max(Comparator.comparingDouble(Meeting::weight));
    }

    private Stream<Meeting> showing(PartChange change, Dependents dependents) {
        return shown.keySet().stream()
                .filter(dependents.distances()::containsKey)
                .map(path -> {
                    int distance = dependents.distances().getOrDefault(path, 0);
                    return new Meeting(
                            1.0 / (1 + distance),
                            shown.get(path) + "; "
                                    + (distance == 0
                                            ? change.part().title() + " changed"
                                            : "that depends on the changed "
                                                    + change.part().title()));
                });
    }

    private Optional<Meeting> running(PartChange change, AffectedCode code) {
        List<StepMethod> runs = runsOf(code);
        if (runs.isEmpty()) {
            return Optional.empty();
        }
        List<StepMethod> onLines = runs.stream()
                .filter(ran -> code.distance() == 0
                        && !Collections.disjoint(ran.method().lines(), change.oldLines()))
                .toList();
        List<StepMethod> best = onLines.isEmpty() ? runs : onLines;
        long steps = best.stream().map(ran -> ran.step().step()).distinct().count();
        double weight = (onLines.isEmpty() ? 1 : 2)
                * (code.whole() ? 0.5 : 1)
                * (1 + Math.log(steps) / 10)
                / (1 + code.distance());
        String changed = change.part().title();
        String what = code.whole()
                ? "code in " + code.place().file().name()
                : code.place().part().title();
        String why;
        if (!code.place().equals(change.place())) {
            why = what + ", which depends on the changed " + changed;
        } else if (code.whole()) {
            why = what + ", where " + changed + " changed";
        } else {
            why = onLines.isEmpty() ? what + ", which changed" : "the changed lines of " + what;
        }
        return Optional.of(new Meeting(weight, best.get(0).step().label() + " runs " + why));
    }

    private List<StepMethod> runsOf(AffectedCode code) {
        return byPackage.getOrDefault(code.place().file().packageName(), List.of()).stream()
                .filter(ran -> code.includes(ran.method()))
                .toList();
    }
}
