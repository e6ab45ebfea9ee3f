package showrunner.comparison;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.reports.journal.Difference;

/** Compares two plays of one story, step by step. */
final class Differences {
    private Differences() {}

    /**
     * A difference that stays on the screen is given at the step where it first shows.
     *
     * @param beforeAgain a second play on the same build as {@code before}; empty if there was none
     * @param afterAgain likewise for {@code after}
     */
    static List<Difference> between(
            List<StepEnd> before, List<StepEnd> beforeAgain, List<StepEnd> after, List<StepEnd> afterAgain) {
        List<Difference> differences = new ArrayList<>();
        Set<String> toldLost = new HashSet<>();
        Set<String> toldGained = new HashSet<>();
        for (int step = 0; step < Math.min(before.size(), after.size()); step++) {
            StepEnd old = before.get(step);
            StepEnd now = after.get(step);
            var unsteady = unsteady(before, beforeAgain, step).or(unsteady(after, afterAgain, step));
            List<Observed> was = unsteady.steady(old.observed());
            List<Observed> is = unsteady.steady(now.observed());
            List<Observed> lost = Observed.missing(was, is, Observed::comparable);
            List<Observed> gained = Observed.missing(is, was, Observed::comparable);
            if (lost.isEmpty() && gained.isEmpty() && !unsteady.order() && !Unsteady.sameOrder(was, is)) {
                lost = List.of(order(was, is));
                gained = List.of(order(is, was));
            }
            List<String> onlyBefore = untold(lost, toldLost);
            List<String> onlyAfter = untold(gained, toldGained);
            if (!onlyBefore.isEmpty() || !onlyAfter.isEmpty()) {
                differences.add(new Difference(
                        now.result().step(),
                        now.result().text(),
                        onlyBefore,
                        onlyAfter,
                        old.screen(),
                        now.screen(),
                        Difference.Intent.UNJUDGED,
                        "",
                        List.of()));
            }
        }
        return differences;
    }

    private static Unsteady unsteady(List<StepEnd> once, List<StepEnd> again, int step) {
        return Unsteady.between(
                once.get(step).observed(),
                (step < again.size() ? again : once).get(step).observed());
    }

    private static Observed order(List<Observed> these, List<Observed> others) {
        String text = IntStream.range(0, these.size())
                .filter(i -> !these.get(i).comparable().equals(others.get(i).comparable()))
                .mapToObj(i -> these.get(i).text())
                .collect(Collectors.joining(", ", "In this order: ", ""));
        return new Observed("order", text, text);
    }

    private static List<String> untold(List<Observed> observed, Set<String> told) {
        List<String> texts = observed.stream()
                .filter(one -> !told.contains(one.comparable()))
                .map(Observed::text)
                .toList();
        observed.forEach(one -> told.add(one.comparable()));
        return texts;
    }
}
