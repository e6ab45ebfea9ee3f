package showrunner.reproduction.symptom;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.Sighting;
import showrunner.checks.Check;
import showrunner.checks.Suspicion;
import showrunner.reports.evidence.CrashTrace;
import showrunner.trace.Trace;

/**
 * A crash. Where the report has a trace, it is the same exception from the same code; where it only names the
 * exception, that one; and otherwise any crash in the app's code that follows the steps.
 */
public final class ReportedCrash implements Symptom {
    private static final Pattern OBFUSCATED = Pattern.compile("(?:.*[.$])?[a-zA-Z]\\w?(?:\\.[^.]+)?");

    private final @Nullable String exception;
    private final Set<String> frames;
    private final Check checks;

    /** @param text the whole report, in which a trace may lie in any layout */
    public ReportedCrash(@Nullable String exception, String text, Check checks) {
        this.exception = exception == null ? null : exception.substring(exception.lastIndexOf('.') + 1);
        this.frames = CrashTrace.ownFrames(text).stream()
                .filter(frame -> !OBFUSCATED.matcher(frame).matches())
                .collect(Collectors.toSet());
        this.checks = checks;
    }

    @Override
    public Optional<Sighting> seenIn(Trace trace, StepCoverage coverage) {
        return !trace.died()
                ? Optional.empty()
                : checks.inspect(trace).stream()
                        .filter(suspicion -> is(suspicion, coverage))
                        .map(suspicion -> new Sighting(suspicion, trace, 0))
                        .findFirst();
    }

    @Override
    public boolean is(Suspicion suspicion, StepCoverage coverage) {
        String trace = suspicion.crash();
        return trace != null && matches(trace, coverage);
    }

    /** Whether a stack trace or a tombstone is of this crash. */
    public boolean matches(String trace, StepCoverage coverage) {
        if (exception != null
                && !Pattern.compile("\\b" + Pattern.quote(exception) + "\\b")
                        .matcher(trace)
                        .find()) {
            return false;
        }
        CrashTrace seen = CrashTrace.ofJava(trace);
        List<String> legible = seen.frames().stream()
                .filter(frame -> seen.inApp() && !OBFUSCATED.matcher(frame).matches())
                .toList();
        if (!frames.isEmpty() && !legible.isEmpty()) {
            return legible.stream().anyMatch(frames::contains);
        }
        if (exception != null) {
            return frames.isEmpty() ? coverage.begun() : coverage.finished();
        }
        // A tombstone has no Java frames.
        return coverage.finished() && (seen.inApp() || seen.frames().isEmpty());
    }

    @Override
    public boolean unmistakable() {
        return exception != null || !frames.isEmpty();
    }

    @Override
    public String name() {
        return "the reported " + (exception == null ? "crash" : exception);
    }
}
