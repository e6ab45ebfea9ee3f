package showrunner.comparison;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What differs between two plays of one step on one build, and so says nothing about another build.
 *
 * @param shapes of the texts in which only numbers differ
 * @param sources of the others
 * @param order whether the same things came in another order
 */
record Unsteady(Set<String> shapes, Set<String> sources, boolean order) {
    static Unsteady between(List<Observed> once, List<Observed> again) {
        List<Observed> lost = Observed.missing(once, again);
        List<Observed> gained = Observed.missing(again, once);
        Set<String> shapes = lost.stream().map(Observed::shape).collect(Collectors.toCollection(HashSet::new));
        shapes.retainAll(gained.stream().map(Observed::shape).toList());
        Set<String> sources = Stream.concat(lost.stream(), gained.stream())
                .filter(one -> !shapes.contains(one.shape()))
                .map(Observed::source)
                .collect(Collectors.toSet());
        var contents = new Unsteady(shapes, sources, false);
        return new Unsteady(shapes, sources, !sameOrder(contents.steady(once), contents.steady(again)));
    }

    static boolean sameOrder(List<Observed> one, List<Observed> other) {
        return one.stream()
                .map(Observed::comparable)
                .toList()
                .equals(other.stream().map(Observed::comparable).toList());
    }

    /** What is unsteady on either build. */
    Unsteady or(Unsteady other) {
        return new Unsteady(union(shapes, other.shapes), union(sources, other.sources), order || other.order);
    }

    List<Observed> steady(List<Observed> all) {
        return all.stream()
                .filter(one -> !sources.contains(one.source()))
                .map(one -> shapes.contains(one.shape()) ? one.withoutNumbers() : one)
                .toList();
    }

    private static Set<String> union(Set<String> one, Set<String> other) {
        return Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet());
    }
}
