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
import showrunner.reproduction.report.ParsedReport;
import showrunner.reproduction.report.ReportedAction;
import showrunner.reproduction.report.StepSequence;
import showrunner.reproduction.search.Effort;
import showrunner.reproduction.search.SearchLog;
import showrunner.reproduction.search.StepProgress;
import showrunner.reproduction.symptom.Symptom;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Tells how far a search got, and what stopped it. */
final class StopExplanation {
    private StopExplanation() {}

    /** @param start the app's first screen */
    static String tell(ParsedReport parsed, Symptom symptom, SearchLog log, ControlMatcher matcher, View start) {
        Effort effort = log.effort();
        Optional<SearchLog.Attempt> furthest = log.furthest();
        StepSequence sequence = furthest.map(attempt -> attempt.progress().sequence())
                .orElse(parsed.sequences().get(0));
        List<Double> fits = furthest.map(attempt -> attempt.progress().fits()).orElse(List.of());
        List<String> lines = new ArrayList<>();
        lines.add("Did not see " + symptom.name() + " in " + Plain.count(effort.actions(), "action") + " on "
                + Plain.count(effort.screens(), "screen") + ". "
                + log.bound().map(flag -> "Raise " + flag + " to search on.").orElse("Nothing was left to try."));
        if (!sequence.leads().isEmpty()) {
            lines.add("The best attempt matched "
                    + furthest.map(attempt -> attempt.progress().played()).orElse(0L) + " of the report's "
                    + Plain.count(sequence.leads().size(), "action") + ".");
        }
        weakest(sequence, fits).ifPresent(index -> {
            ReportedAction lead = sequence.leads().get(index);
            View view = furthest.map(attempt -> where(attempt, lead, index)).orElse(start);
            boolean nothing = index >= fits.size() || fits.get(index) < StepProgress.PLAYED;
            List<String> closest = matcher.closest(lead.goal().wanted(), view);
            lines.add(place(sequence, lead) + ": " + Words.quote(lead.action().text())
                    + (nothing ? " matched nothing" : " matched only loosely") + " on the screen "
                    + Words.quote(view.name()) + "."
                    + (closest.isEmpty() ? "" : " Closest controls: " + String.join(", ", closest) + "."));
        });
        return String.join("\n", lines);
    }

    /** The first lead that matched nothing, or else the first that matched loosely. */
    private static Optional<Integer> weakest(StepSequence sequence, List<Double> fits) {
        return Stream.of(StepProgress.PLAYED, ControlMatcher.FAIR)
                .flatMap(least -> IntStream.range(0, sequence.leads().size())
                        .filter(i -> !sequence.leads().get(i).dispensable())
                        .filter(i -> i >= fits.size() || fits.get(i) < least)
                        .boxed())
                .findFirst();
    }

    private static View where(SearchLog.Attempt attempt, ReportedAction lead, int index) {
        return attempt.trace().transitions().stream()
                .filter(transition -> index < attempt.progress().next()
                        && transition.context().phase() == Phase.STORY)
                .filter(transition -> transition.context().step() > lead.step()
                        || transition.context().intent().equals(lead.action().text()))
                .map(Transition::before)
                .findFirst()
                .orElse(attempt.view());
    }

    private static String place(StepSequence sequence, ReportedAction lead) {
        int line = sequence.scenario().steps().get(lead.step()).line();
        return sequence.scenario().origin() + (line > 0 ? ":" + line : "");
    }
}
