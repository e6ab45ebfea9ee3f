package showrunner.comparison;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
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
    /** Once that is left out, nothing remains between the two plays, whatever screens they ended on. */
    static Unsteady between(List<Observed> once, List<Observed> again) {
        // By source too, since that is how it is left out: the same words in another view would stay behind on one
        // side.
        Function<Observed, String> inItsSource = one -> one.source() + "|" + one.comparable();
        List<Observed> lost = Observed.missing(once, again, inItsSource);
        List<Observed> gained = Observed.missing(again, once, inItsSource);
        Set<String> shapes = lost.stream().map(Observed::shape).collect(Collectors.toCollection(HashSet::new));
        shapes.retainAll(gained.stream().map(Observed::shape).toList());
        Set<String> sources = Stream.concat(
                        Observed.missing(lost, gained, Observed::shape).stream(),
                        Observed.missing(gained, lost, Observed::shape).stream())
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
