package showrunner.reports.finding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Which of some findings seem to share a cause. Each is in one group at most, that of its strongest shared clue. */
public final class CauseGroups {
    private final Map<String, CauseGroup> byId = new HashMap<>();
    private final List<CauseGroup> groups = new ArrayList<>();

    public CauseGroups(List<Finding> findings) {
        this(findings, CauseClue::of);
    }

    /** @param clues {@link CauseClue#of}, or a cache of it */
    public CauseGroups(List<Finding> findings, Function<Finding, List<CauseClue>> clues) {
        Map<CauseClue.Kind, Map<String, Sharing>> byKind = new TreeMap<>();
        for (Finding finding : findings) {
            for (CauseClue clue : clues.apply(finding)) {
                byKind.computeIfAbsent(clue.kind(), kind -> new LinkedHashMap<>())
                        .computeIfAbsent(clue.key(), key -> new Sharing(clue.reason(), new ArrayList<>()))
                        .findings()
                        .add(finding);
            }
        }
        byKind.values().forEach(byKey -> byKey.values().forEach(this::group));
    }

    private record Sharing(String reason, List<Finding> findings) {}

    public List<CauseGroup> all() {
        return List.copyOf(groups);
    }

    public Optional<CauseGroup> of(Finding finding) {
        return Optional.ofNullable(byId.get(finding.id()));
    }

    /** In their order, except that the later findings of a group move up behind its first. */
    public <T> List<T> together(List<T> items, Function<T, Finding> finding) {
        Map<String, List<T>> runs = new LinkedHashMap<>();
        for (T item : items) {
            Finding one = finding.apply(item);
            String leader =
                    of(one).map(group -> group.findings().get(0)).orElse(one).id();
            runs.computeIfAbsent(leader, id -> new ArrayList<>()).add(item);
        }
        return runs.values().stream().flatMap(List::stream).toList();
    }

    private void group(Sharing sharing) {
        List<Finding> free = sharing.findings().stream()
                .filter(finding -> !byId.containsKey(finding.id()))
                .toList();
        if (free.size() > 1) {
            var group = new CauseGroup(sharing.reason(), free);
            groups.add(group);
            free.forEach(finding -> byId.put(finding.id(), group));
        }
    }
}
