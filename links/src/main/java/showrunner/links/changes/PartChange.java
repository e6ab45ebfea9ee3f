package showrunner.links.changes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import showrunner.links.source.SourceFile;
import showrunner.links.source.SourcePart;
import showrunner.links.source.SourcePlace;

/**
 * A member or a resource that was edited, added or removed.
 *
 * @param place as it is now, or as it was if it has been removed
 * @param oldLines the lines that were changed or stood next to an insertion, as numbered before
 * @param newLines likewise, as numbered now
 */
public record PartChange(Sort sort, SourcePlace place, List<Integer> oldLines, List<Integer> newLines) {
    /** What became of it. */
    public enum Sort {
        EDITED,
        ADDED,
        REMOVED
    }

    public SourceFile file() {
        return place.file();
    }

    public SourcePart part() {
        return place.part();
    }

    /** The first line that differs. */
    public int line() {
        return newLines.isEmpty() ? part().line() : newLines.get(0);
    }

    /** Comments, indentation and the order of methods are no change. Either version is null if there is none. */
    public static List<PartChange> between(@Nullable SourceFile before, @Nullable SourceFile after) {
        List<SourcePlace> old = places(before);
        List<SourcePlace> now = places(after);
        List<PartChange> changes = new ArrayList<>(moved(old, now));
        Map<String, Deque<SourcePlace>> byText = new HashMap<>();
        old.forEach(place -> byText.computeIfAbsent(wording(place), text -> new ArrayDeque<>())
                .add(place));
        now.removeIf(place -> old.remove(
                byText.getOrDefault(wording(place), new ArrayDeque<>()).poll()));
        for (SourcePlace place : now) {
            SourcePart part = place.part();
            SourcePlace was = old.stream()
                    .filter(other -> isSame(other.part(), part))
                    .findFirst()
                    .orElse(null);
            old.remove(was);
            changes.add(
                    was == null
                            ? new PartChange(Sort.ADDED, place, List.of(), List.of())
                            : new PartChange(
                                    Sort.EDITED, place, differing(was.part(), part), differing(part, was.part())));
        }
        old.forEach(place -> changes.add(new PartChange(Sort.REMOVED, place, List.of(), List.of())));
        return changes;
    }

    /** Fields and initialisers run in the order in which they stand, so the first that is out of its place is a change. */
    private static List<PartChange> moved(List<SourcePlace> old, List<SourcePlace> now) {
        List<SourcePlace> before = declarationsAlsoIn(old, now);
        List<SourcePlace> after = declarationsAlsoIn(now, old);
        return IntStream.range(0, Math.min(before.size(), after.size()))
                .filter(i -> !wording(before.get(i)).equals(wording(after.get(i))))
                .limit(1)
                .mapToObj(i -> new PartChange(Sort.EDITED, after.get(i), List.of(), List.of()))
                .toList();
    }

    private static List<SourcePlace> declarationsAlsoIn(List<SourcePlace> these, List<SourcePlace> others) {
        Set<String> known = others.stream().map(PartChange::wording).collect(Collectors.toSet());
        return these.stream()
                .filter(place -> place.part().kind() == SourcePart.Kind.DECLARATION && known.contains(wording(place)))
                .toList();
    }

    private static List<SourcePlace> places(@Nullable SourceFile file) {
        List<SourcePlace> places = new ArrayList<>();
        if (file != null) {
            file.parts().forEach(part -> places.add(new SourcePlace(file, part)));
        }
        return places;
    }

    private static String wording(SourcePlace place) {
        return place.part().owner() + "\n" + place.part().text();
    }

    private static boolean isSame(SourcePart one, SourcePart other) {
        return one.kind() == other.kind()
                && one.owner().equals(other.owner())
                && one.head().equals(other.head());
    }

    /** The lines of one that the other lacks, or else the line at which they first differ. */
    private static List<Integer> differing(SourcePart one, SourcePart other) {
        List<String> own = one.lines().stream().map(String::strip).toList();
        List<String> others = other.lines().stream().map(String::strip).toList();
        Set<String> known = Set.copyOf(others);
        List<Integer> lacking = IntStream.range(0, own.size())
                .filter(i -> !own.get(i).isEmpty() && !known.contains(own.get(i)))
                .mapToObj(i -> one.line() + i)
                .toList();
        int first = Arrays.mismatch(own.toArray(), others.toArray());
        return lacking.isEmpty() ? List.of(one.line() + Math.max(0, Math.min(first, own.size() - 1))) : lacking;
    }
}
