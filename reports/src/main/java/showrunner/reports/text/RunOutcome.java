package showrunner.reports.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import showrunner.reports.finding.CauseGroup;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.journal.Spend;
import showrunner.reports.journal.StoryResult;
import showrunner.reports.storage.Json;

/** A run in a few sentences. */
public record RunOutcome(Run run) {
    /** Such as "4 scenarios: 3 completed, 1 incomplete". */
    public String scenarios() {
        String statuses = Arrays.stream(StoryResult.values())
                .filter(status -> count(status) > 0)
                .map(status -> count(status) + " " + Json.word(status))
                .collect(Collectors.joining(", "));
        return Plain.count(run.plays().size(), "scenario") + (statuses.isEmpty() ? "" : ": " + statuses);
    }

    /** Such as "2 new defects, 1 suggestion". */
    public String findings() {
        String counts = Arrays.stream(FindingGroup.values())
                .filter(shelf -> !shelf.of(run).isEmpty())
                .map(shelf -> Plain.count(shelf.of(run).size(), shelf.noun()))
                .collect(Collectors.joining(", "));
        return counts.isEmpty() ? "No findings" : counts;
    }

    /** Such as "12 model calls, ...", or that there were none. */
    public String spend() {
        Spend spend = run.spend();
        if (spend.calls() == 0) {
            return "No model was called";
        }
        return Plain.count(spend.calls(), "model call") + ", " + Plain.count(spend.images(), "image") + ", "
                + Plain.number(spend.inputTokens()) + " tokens in and " + Plain.number(spend.outputTokens()) + " out"
                + (spend.cost() == null ? "" : ", " + Plain.money(spend.cost()));
    }

    public long count(RunStatus status) {
        return run.plays().stream().filter(play -> play.status() == status).count();
    }

    public long count(StoryResult result) {
        return run.plays().stream().filter(play -> play.result() == result).count();
    }

    /** Such as "5 expectations: 4 held, 1 broken"; empty if there are none. */
    public String expectations() {
        List<ExpectationOutcome> outcomes = run.plays().stream()
                .flatMap(play -> play.expectations().stream())
                .map(Event.Checked::outcome)
                .toList();
        String counts = Arrays.stream(ExpectationOutcome.values())
                .filter(outcomes::contains)
                .map(outcome -> Collections.frequency(outcomes, outcome) + " " + Json.word(outcome))
                .collect(Collectors.joining(", "));
        return outcomes.isEmpty() ? "" : Plain.count(outcomes.size(), "expectation") + ": " + counts;
    }

    /** What a terminal shows when the run is over. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        run.selection().ifPresent(selection -> lines.addAll(new SelectionText(selection).lines()));
        lines.add(scenarios() + ", in " + Plain.time(run.duration()) + "." + (run.cutShort() ? " Cut short." : ""));
        if (!expectations().isEmpty()) {
            lines.add(expectations() + ".");
        }
        for (Play play : run.plays()) {
            StoryText.broken(play)
                    .forEach(broken ->
                            lines.add("  " + Plain.line(play.scenario().name(), 60) + ": " + Plain.line(broken, 240)));
        }
        lines.add(findings() + (run.findings().isEmpty() ? "." : ":"));
        for (FindingGroup shelf : FindingGroup.values()) {
            for (Finding finding : shelf.of(run)) {
                lines.add("  " + finding.id() + "  " + Labels.headline(finding) + ": "
                        + Plain.line(finding.summary(), 120) + new BaselineText(run).suffix(finding));
                finding.suspects().stream()
                        .limit(1)
                        .forEach(suspect -> lines.add("    see " + Plain.line(suspect.sentence(), 300)));
            }
        }
        for (CauseGroup group : run.causes().all()) {
            lines.add("May share a cause, since " + Plain.line(group.reason(), 240) + ": "
                    + group.findings().stream().map(Finding::id).collect(Collectors.joining(", ")));
        }
        if (!run.quietFindings().isEmpty()) {
            lines.add(Plain.count(run.quietFindings().size(), "finding") + " kept quiet by a verdict.");
        }
        lines.addAll(new BaselineText(run).lines());
        if (run.spend().calls() > 0) {
            lines.add(spend() + ".");
        }
        return lines;
    }
}
