package showrunner.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.DeviceEvent;
import showrunner.language.Words;
import showrunner.reports.evidence.CrashTrace;
import showrunner.reports.finding.Finding;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/** The app died. */
final class CrashCheck implements Check {
    @Override
    public List<Suspicion> inspect(Trace trace) {
        Transition transition = trace.last();
        Stream<Suspicion> java = transition.texts(DeviceEvent.Kind.CRASH).stream()
                .map(text -> suspicion(trace, CrashTrace.ofJava(text), text));
        Stream<Suspicion> signal = transition.texts(DeviceEvent.Kind.NATIVE_CRASH).stream()
                .map(text -> suspicion(trace, CrashTrace.ofNative(text), text));
        // What other threads throw while the process goes down is the same crash.
        return Stream.concat(java, signal).limit(1).toList();
    }

    private static Suspicion suspicion(Trace trace, CrashTrace crash, String text) {
        Transition transition =
                trace.get(Math.max(0, trace.latest(trace.size(), earlier -> earlier.kind() != ActionKind.WAIT)));
        List<String> cause = new ArrayList<>(crash.frames());
        cause.add(crash.exception());
        if (!crash.inApp()) {
            cause.add(transition.before().screen().activity());
        }
        var wording = new Suspicion.Wording(
                "Crash (" + crash.shortName() + ") on " + Phrases.doing(transition),
                "The app keeps running.",
                "The app crashes with " + crash.exception()
                        + (crash.message().isBlank() ? "." : ": " + Words.shortened(crash.message(), 200)));
        return Suspicion.of(Finding.Kind.CRASH, "crash", cause, 0.95, wording, text)
                .causedBy(ErrorText.culprit(crash.exception() + ": " + crash.message())
                        .map(List::of)
                        .orElse(cause));
    }
}
