package showrunner.agents.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.device.DeviceEvent;
import showrunner.reports.finding.Finding;

/** The app died. */
final class CrashCheck implements Check {
    @Override
    public List<Suspicion> inspect(Take take) {
        Beat beat = take.last();
        Stream<Suspicion> java = beat.texts(DeviceEvent.Kind.CRASH).stream()
                .map(trace -> suspicion(take, CrashTrace.ofJava(trace), trace));
        Stream<Suspicion> signal = beat.texts(DeviceEvent.Kind.NATIVE_CRASH).stream()
                .map(trace -> suspicion(take, CrashTrace.ofNative(trace), trace));
        // What other threads throw while the process goes down is the same crash.
        return Stream.concat(java, signal).limit(1).toList();
    }

    private static Suspicion suspicion(Take take, CrashTrace trace, String text) {
        Beat beat = take.get(Math.max(0, take.latest(take.size(), earlier -> earlier.kind() != ActionKind.WAIT)));
        List<String> cause = new ArrayList<>(trace.frames());
        cause.add(trace.exception());
        if (!trace.inApp()) {
            cause.add(beat.before().screen().activity());
        }
        var wording = new Suspicion.Wording(
                "Crash (" + trace.shortName() + ") on " + Phrases.doing(beat),
                "The app keeps running.",
                "The app crashes with " + trace.exception()
                        + (trace.message().isBlank() ? "." : ": " + Words.shortened(trace.message(), 200)));
        return new Suspicion(Finding.Kind.CRASH, "crash", cause, "", wording, 0.95, null, text, Map.of(), List.of());
    }
}
