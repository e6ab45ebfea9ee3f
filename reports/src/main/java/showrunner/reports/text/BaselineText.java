package showrunner.reports.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Difference;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Novelty;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.Json;

/** A run's comparison with its baseline, in a few sentences. */
public record BaselineText(Run run) {
    public boolean compared() {
        return !run.events(Event.Compared.class).isEmpty();
    }

    /** Such as "Against old.apk: 2 differences. Findings: 1 new in this build, 3 already there". */
    public String headline() {
        List<Event.Compared> plays = run.events(Event.Compared.class);
        List<Novelty> all = run.findings().stream()
                .flatMap(finding -> run.novelty(finding).stream())
                .toList();
        String findings = Arrays.stream(Novelty.values())
                .filter(all::contains)
                .map(novelty -> Collections.frequency(all, novelty) + " " + novelty.words())
                .collect(Collectors.joining(", "));
        int differences =
                run.plays().stream().mapToInt(play -> play.differences().size()).sum();
        return "Against " + plays.get(0).baseline() + ": " + Plain.count(differences, "difference")
                + (findings.isEmpty() ? "" : ". Findings: " + findings);
    }

    /** Such as " (already there)"; empty with no baseline. */
    public String suffix(Finding finding) {
        return run.novelty(finding).map(novelty -> " (" + novelty.words() + ")").orElse("");
    }

    /** One side of a difference, on one line. */
    public static String side(List<String> lines) {
        return lines.isEmpty() ? "-" : String.join("; ", lines);
    }

    /** What a terminal shows; nothing with no baseline. */
    public List<String> lines() {
        if (!compared()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of(Plain.line(headline()) + "."));
        for (Play play : run.plays()) {
            for (Difference difference : play.differences()) {
                lines.add("  " + Plain.line(play.scenario().name(), 60) + ", step " + (difference.step() + 1) + ": "
                        + Plain.line(difference.text(), 80));
                lines.add("    before: " + Plain.line(side(difference.before()), 200));
                lines.add("    now:    " + Plain.line(side(difference.after()), 200));
                difference.suspects().stream()
                        .limit(1)
                        .forEach(suspect -> lines.add("    see:    " + Plain.line(suspect.sentence(), 300)));
                if (difference.intent() != Difference.Intent.UNJUDGED) {
                    lines.add("    " + Json.word(difference.intent()) + ": " + Plain.line(difference.reason(), 200));
                }
            }
        }
        return lines;
    }
}
