package showrunner.links.suspects;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import showrunner.device.MethodRun;
import showrunner.graph.links.StepLinks;
import showrunner.links.source.SourceTree;
import showrunner.reports.text.Plain;

/**
 * How often passing actions run each line. A line that a failing action runs is the more suspect the fewer do: for one
 * failing action that is the Ochiai measure.
 */
final class CodeSpectrum {
    /** Code that only this story runs is suspect even if it runs it often. */
    private static final double OWN_PLAY = 0.3;

    private static final double PER_LINE = 0.15;

    /** A line by its distance from its method's first, so that it is the same in a build where the method has moved. */
    private record CodeLine(String type, String method, int offset) {}

    private final Map<CodeLine, Integer> passing = new HashMap<>();
    private final Set<StepLinks> counted = Collections.newSetFromMap(new IdentityHashMap<>());

    /** @param passed the actions, and the steps of stories not played now, that showed no fault */
    CodeSpectrum(List<StepLinks> passed) {
        counted.addAll(passed);
        passed.forEach(links -> lines(links).forEach(line -> passing.merge(line, 1, Integer::sum)));
    }

    List<Clue> clues(ShownFault fault, SourceTree tree) {
        Map<CodeLine, Integer> own = new HashMap<>();
        fault.play().byAction().values().stream()
                .filter(counted::contains)
                .forEach(links -> lines(links).forEach(line -> own.merge(line, 1, Integer::sum)));
        List<Clue> clues = new ArrayList<>();
        fault.window().forEach((number, links) -> {
            int itself = counted.contains(links) ? 1 : 0;
            ToDoubleFunction<CodeLine> others = line ->
                    passing.getOrDefault(line, 0) - (1 - OWN_PLAY) * own.getOrDefault(line, 0) - OWN_PLAY * itself;
            for (MethodRun run : links.methods()) {
                tree.fileOf(run).ifPresent(file -> {
                    List<CodeLine> lines = lines(run);
                    CodeLine rarest = Collections.min(lines, Comparator.comparingDouble(others));
                    double fewest = others.applyAsDouble(rarest);
                    long asRare = lines.stream()
                            .filter(line -> others.applyAsDouble(line) <= fewest)
                            .count();
                    double weight = fault.weight(number)
                            * (1 + PER_LINE * Math.log(asRare))
                            / Math.sqrt(1 + Math.max(0, fewest));
                    int count = passing.getOrDefault(rarest, 0) - itself;
                    String why = "Run by " + fault.name(number) + ", and by " + (count == 0 ? "none" : count) + " of "
                            + Plain.count(counted.size() - itself, "passing action");
                    int line = run.lines().isEmpty() ? 0 : run.lines().get(0) + rarest.offset();
                    clues.add(new Clue(Clue.Sign.RARITY, file, line, run.method(), weight, why));
                });
            }
        });
        return clues;
    }

    private static Set<CodeLine> lines(StepLinks links) {
        return links.methods().stream().flatMap(run -> lines(run).stream()).collect(Collectors.toSet());
    }

    private static List<CodeLine> lines(MethodRun run) {
        return (run.lines().isEmpty() ? List.of(0) : offsets(run))
                .stream()
                        .map(offset -> new CodeLine(run.type(), run.method(), offset))
                        .toList();
    }

    static List<Integer> offsets(MethodRun run) {
        return run.lines().stream().map(line -> line - run.lines().get(0)).toList();
    }
}
