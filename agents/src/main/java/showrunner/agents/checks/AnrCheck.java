package showrunner.agents.checks;

import java.util.List;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.DeviceEvent;
import showrunner.reports.finding.Finding;

/** The app stopped answering. */
final class AnrCheck implements Check {
    @Override
    public List<Suspicion> inspect(Take take) {
        List<String> reasons = take.last().texts(DeviceEvent.Kind.ANR);
        if (reasons.isEmpty()) {
            return List.of();
        }
        Beat beat = take.get(Math.max(0, take.latest(take.size(), earlier -> earlier.kind() != ActionKind.WAIT)));
        Control touched = beat.touched();
        var wording = new Suspicion.Wording(
                "The app freezes on " + Phrases.doing(beat),
                "The app keeps answering touches.",
                "The app stops responding: "
                        + Words.shortened(reasons.get(0).lines().findFirst().orElse(""), 200));
        String control = touched == null ? beat.kind().word() : Suspicion.key(touched);
        return List.of(Suspicion.of("anr", beat.before(), control, 0.8, wording).as(Finding.Kind.ANR));
    }
}
