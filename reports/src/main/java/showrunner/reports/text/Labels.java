package showrunner.reports.text;

import showrunner.device.DeviceEvent;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Resemblance;
import showrunner.reports.journal.Event;
import showrunner.reports.storage.Json;
import showrunner.reports.verdict.Decision;

/** What reports call things, so that they all agree. */
public final class Labels {
    private Labels() {}

    /** Which kind of agents played. */
    public static String agents(Event.RunStarted run) {
        return run.agents().matches("(?i)built-?in") ? "the built-in agents" : run.agents();
    }

    public static String kind(Finding.Kind kind) {
        return switch (kind) {
            case CRASH -> "crash";
            case ANR -> "freeze (ANR)";
            case FUNCTIONAL -> "functional bug";
            case DISPLAY -> "display bug";
            case SUGGESTION -> "suggestion";
        };
    }

    /** Such as "new crash". */
    public static String headline(Finding finding) {
        return (finding.regression() && finding.open() ? "regressed" : Json.word(finding.status())) + " "
                + kind(finding.kind());
    }

    public static String confidence(Finding finding) {
        return Plain.percent(finding.confidence())
                + (finding.confirmed() ? ", confirmed by playing it again" : ", not confirmed");
    }

    /** A report's name without its tracker's path: "r#12" for "github:o/r#12". */
    public static String source(String source) {
        return source.substring(source.lastIndexOf('/') + 1);
    }

    /** What goes before the name of a similar issue. */
    public static String relation(Resemblance issue) {
        return issue.closed() ? "Possible regression of" : "Resembles";
    }

    /** Such as "rejected: it is meant so". */
    public static String decision(Decision decision) {
        if (decision instanceof Decision.Reject reject) {
            return "rejected: " + reject.reason();
        }
        if (decision instanceof Decision.Duplicate duplicate) {
            return "marked as a duplicate of " + duplicate.of();
        }
        if (decision instanceof Decision.Filed filed) {
            return "filed as " + filed.url();
        }
        if (decision instanceof Decision.Fixed) {
            return "marked as fixed";
        }
        return decision instanceof Decision.Accept ? "accepted" : "edited";
    }

    /** An event on one line. */
    public static String event(DeviceEvent event) {
        String first = event.text().lines().findFirst().orElse("");
        return switch (event.kind()) {
            case TOAST -> "toast \"" + event.text() + "\"";
            case CRASH -> "crash: " + first;
            case NATIVE_CRASH -> "native crash: " + first;
            case ANR -> "not responding: " + first;
            case HANDOVER -> "left for another app: " + first;
            case LOG -> first;
            case LACK -> "the device lacks " + first;
        };
    }
}
