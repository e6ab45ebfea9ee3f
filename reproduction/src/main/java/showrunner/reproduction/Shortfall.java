package showrunner.reproduction;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.controls.matching.ControlMatcher;
import showrunner.language.Words;
import showrunner.reports.journal.Phase;
import showrunner.reports.text.Plain;
import showrunner.reproduction.report.Account;
import showrunner.reproduction.report.Complaint;
import showrunner.reproduction.report.ReportedAction;
import showrunner.reproduction.search.Effort;
import showrunner.reproduction.search.Logbook;
import showrunner.reproduction.search.Trail;
import showrunner.reproduction.symptom.Symptom;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Tells how far a search got, and what stopped it. */
final class Shortfall {
    private Shortfall() {}

    /** @param start the app's first screen */
    static String tell(Complaint complaint, Symptom symptom, Logbook logbook, ControlMatcher matcher, View start) {
        Effort effort = logbook.effort();
        Optional<Logbook.Attempt> furthest = logbook.furthest();
        Account account = furthest.map(attempt -> attempt.trail().account())
                .orElse(complaint.accounts().get(0));
        List<Double> fits = furthest.map(attempt -> attempt.trail().fits()).orElse(List.of());
        List<String> lines = new ArrayList<>();
        lines.add("Did not see " + symptom.name() + " in " + Plain.count(effort.actions(), "action") + " on "
                + Plain.count(effort.screens(), "screen") + ". "
                + logbook.bound()
                        .map(flag -> "Raise " + flag + " to search on.")
                        .orElse("Nothing was left to try."));
        if (!account.leads().isEmpty()) {
            lines.add("The best attempt matched "
                    + furthest.map(attempt -> attempt.trail().played()).orElse(0L) + " of the report's "
                    + Plain.count(account.leads().size(), "action") + ".");
        }
        weakest(account, fits).ifPresent(index -> {
            ReportedAction lead = account.leads().get(index);
            View view = furthest.map(attempt -> where(attempt, lead, index)).orElse(start);
            boolean nothing = index >= fits.size() || fits.get(index) < Trail.PLAYED;
            List<String> closest = matcher.closest(lead.goal().wanted(), view);
            lines.add(place(account, lead) + ": " + Words.quote(lead.action().text())
                    + (nothing ? " matched nothing" : " matched only loosely") + " on the screen "
                    + Words.quote(view.name()) + "."
                    + (closest.isEmpty() ? "" : " Closest controls: " + String.join(", ", closest) + "."));
        });
        return String.join("\n", lines);
    }

    /** The first lead that matched nothing, or else the first that matched loosely. */
    private static Optional<Integer> weakest(Account account, List<Double> fits) {
        return Stream.of(Trail.PLAYED, ControlMatcher.FAIR)
                .flatMap(least -> IntStream.range(0, account.leads().size())
                        .filter(i -> !account.leads().get(i).dispensable())
                        .filter(i -> i >= fits.size() || fits.get(i) < least)
                        .boxed())
                .findFirst();
    }

    private static View where(Logbook.Attempt attempt, ReportedAction lead, int index) {
        return attempt.trace().transitions().stream()
                .filter(transition ->
                        index < attempt.trail().next() && transition.context().phase() == Phase.STORY)
                .filter(transition -> transition.context().step() > lead.step()
                        || transition.context().intent().equals(lead.action().text()))
                .map(Transition::before)
                .findFirst()
                .orElse(attempt.view());
    }

    private static String place(Account account, ReportedAction lead) {
        int line = account.scenario().steps().get(lead.step()).line();
        return account.scenario().origin() + (line > 0 ? ":" + line : "");
    }
}
