package showrunner.links.suspects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import showrunner.device.MethodRun;
import showrunner.links.source.SourceTree;

/** The methods that ran on both builds in the same action, and took another way. The first to do so lead to the rest. */
final class BaselineBranches {
    private static final double FIRST = 1.5;
    private static final double LATER = 0.4;

    private BaselineBranches() {}

    /** @param baseline what each action ran there; empty if the run had no baseline */
    static List<Clue> clues(ShownFault fault, Map<Integer, List<MethodRun>> baseline, SourceTree tree) {
        List<Clue> clues = new ArrayList<>();
        fault.window().forEach((number, links) -> {
            Map<String, List<MethodRun>> before = byName(baseline.getOrDefault(number, List.of()));
            List<List<MethodRun>> branched = byName(links.methods()).entrySet().stream()
                    .filter(now -> before.containsKey(now.getKey())
                            && !offsets(before.get(now.getKey())).equals(offsets(now.getValue())))
                    .map(Map.Entry::getValue)
                    .filter(runs -> tree.fileOf(runs.get(0)).isPresent())
                    .toList();
            double weight = (clues.isEmpty() ? FIRST : LATER) / Math.sqrt(Math.max(1, branched.size()));
            for (List<MethodRun> runs : branched) {
                MethodRun run = runs.get(0);
                int line = fork(run, offsets(before.getOrDefault(name(run), List.of())));
                clues.add(new Clue(
                        Clue.Sign.BRANCH,
                        tree.fileOf(run).orElseThrow(),
                        line,
                        run.method(),
                        weight,
                        "Takes another way than on the baseline in " + fault.name(number)));
            }
        });
        return clues;
    }

    /** The last line that both builds ran before they part. */
    private static int fork(MethodRun run, Set<Integer> before) {
        int same = Arrays.mismatch(CodeSpectrum.offsets(run).toArray(), before.toArray());
        return run.lines().isEmpty() ? 0 : run.lines().get(Math.max(0, same - 1));
    }

    private static Set<Integer> offsets(List<MethodRun> overloads) {
        return overloads.stream()
                .flatMap(run -> CodeSpectrum.offsets(run).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Map<String, List<MethodRun>> byName(List<MethodRun> runs) {
        return runs.stream()
                .collect(Collectors.groupingBy(BaselineBranches::name, LinkedHashMap::new, Collectors.toList()));
    }

    private static String name(MethodRun run) {
        return run.type() + "." + run.method();
    }
}
