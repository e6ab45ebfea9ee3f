package showrunner.agents.detector;

import java.util.List;
import showrunner.checks.Suspicion;
import showrunner.device.ActionKind;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * A Detector's answer.
 *
 * @param rulings on the brief's expectations; one that has none is unchecked
 * @param withdrawn those of the brief's raised suspicions that later evidence explains
 * @param notes for the journal, such as why a claim was dropped
 */
public record Judgement(
        String remark,
        List<Fault> faults,
        List<ExpectationRuling> rulings,
        List<Suspicion> withdrawn,
        List<String> notes) {
    /** @param index the place in the trace of the action after which it shows, or -1 for the first screen */
    public record Fault(int index, Suspicion suspicion) {
        /** The part of a trace that leads to a fault at that index. Only a launch leads to the first screen. */
        static Trace leadingTo(int index, Trace trace) {
            if (index >= 0) {
                return trace.upTo(index + 1);
            }
            View first = trace.get(0).before();
            Move launch = Moves.of(ActionKind.LAUNCH);
            return new Trace(List.of(new Transition(
                    trace.get(0).context(), launch, null, first, first, List.of(), List.of(), true, "")));
        }
    }

    /** @param evidence what was seen, or why nothing tells */
    public record ExpectationRuling(String expectation, ExpectationOutcome outcome, String evidence) {}

    /** For faults that show after the trace's last action. */
    public static Judgement of(Trace trace, List<Suspicion> suspicions) {
        return new Judgement(
                "",
                suspicions.stream()
                        .map(found -> new Fault(trace.size() - 1, found))
                        .toList(),
                List.of(),
                List.of(),
                List.of());
    }
}
