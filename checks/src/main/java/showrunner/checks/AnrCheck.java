package showrunner.checks;

import java.util.List;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.DeviceEvent;
import showrunner.language.Words;
import showrunner.reports.finding.Finding;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/** The app stopped answering. */
final class AnrCheck implements Check {
    @Override
    public List<Suspicion> inspect(Trace trace) {
        List<String> reasons = trace.last().texts(DeviceEvent.Kind.ANR);
        if (reasons.isEmpty()) {
            return List.of();
        }
        Transition transition =
                trace.get(Math.max(0, trace.latest(trace.size(), earlier -> earlier.kind() != ActionKind.WAIT)));
        Control touched = transition.touched();
        var wording = new Suspicion.Wording(
                "The app freezes on " + Phrases.doing(transition),
                "The app keeps answering touches.",
                "The app stops responding: "
                        + Words.shortened(reasons.get(0).lines().findFirst().orElse(""), 200));
        String control = touched == null ? transition.kind().word() : Suspicion.key(touched);
        return List.of(
                Suspicion.of("anr", transition.before(), control, 0.8, wording).as(Finding.Kind.ANR));
    }
}
