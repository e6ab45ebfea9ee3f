package showrunner.reports.markdown;

import static showrunner.reports.markdown.Markdown.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Suspect;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.StepResult;
import showrunner.reports.journal.StoryResult;
import showrunner.reports.storage.Json;
import showrunner.reports.text.BaselineText;
import showrunner.reports.text.FindingGroup;
import showrunner.reports.text.Labels;
import showrunner.reports.text.Plain;
import showrunner.reports.text.RunOutcome;
import showrunner.reports.text.SelectionText;
import showrunner.reports.text.StoryText;

/** A run on one screen, for a CI job's page or a comment on a pull request. */
public final class CiSummary {
    /** Keeps the summary well under the megabyte at which GitHub drops it. */
    private static final int MOST_ROWS = 200;

    private static final int LONGEST_CELL = 300;

    private CiSummary() {}

    public static String of(Run run) {
        var outcome = new RunOutcome(run);
        List<String> blocks = new ArrayList<>();
        long failed = outcome.count(StoryResult.FAILED);
        blocks.add("## Showrunner: " + outcome.findings()
                + (failed == 0 ? "" : "; " + Plain.count(failed, "scenario") + " failed"));
        String players = run.start()
                .map(start -> " Played by " + text(Labels.agents(start)) + ", seed " + start.seed() + ".")
                .orElse("");
        blocks.add(outcome.scenarios() + "." + players + " " + text(outcome.spend()) + "."
                + (run.cutShort() ? " **The run was cut short.**" : "")
                + (run.live() ? " **The run is in progress.**" : ""));
        addFindings(run, blocks);
        addDifferences(run, blocks);
        addSuspects(run, blocks);
        run.selection().map(SelectionText::new).ifPresent(selection -> addSelection(selection, blocks));
        blocks.add("### Scenarios");
        blocks.add(table(
                List.of("Scenario", "Result", "Steps played", "Actions", "Findings", "Note"),
                run.plays().stream().map(CiSummary::row).toList()));
        addExpectations(run, blocks);
        return String.join("\n\n", blocks) + "\n";
    }

    /** Those that did not hold come first, so that they are not among the rows left out. */
    private static void addExpectations(Run run, List<String> blocks) {
        List<List<String>> rows = new ArrayList<>();
        for (var outcome : List.of(ExpectationOutcome.BROKEN, ExpectationOutcome.UNCHECKED, ExpectationOutcome.HELD)) {
            for (Play play : run.plays()) {
                play.expectations(outcome)
                        .forEach(check -> rows.add(List.of(
                                Json.word(outcome),
                                cell(play.scenario().name()),
                                Integer.toString(check.step() + 1),
                                cell(check.text()),
                                cell(check.evidence()))));
            }
        }
        if (!rows.isEmpty()) {
            blocks.add("### " + new RunOutcome(run).expectations());
            blocks.add(table(List.of("Outcome", "Scenario", "Step", "Expectation", "Evidence"), rows));
        }
    }

    private static void addDifferences(Run run, List<String> blocks) {
        var baseline = new BaselineText(run);
        if (!baseline.compared()) {
            return;
        }
        blocks.add("### What behaves differently");
        blocks.add(text(baseline.headline()) + ".");
        List<List<String>> rows = new ArrayList<>();
        for (Play play : run.plays()) {
            play.differences()
                    .forEach(difference -> rows.add(List.of(
                            cell(play.scenario().name()),
                            cell((difference.step() + 1) + ": " + difference.text()),
                            cell(BaselineText.side(difference.before())),
                            cell(BaselineText.side(difference.after())),
                            (Json.word(difference.intent()) + " " + cell(difference.reason())).strip())));
        }
        if (!rows.isEmpty()) {
            blocks.add(
                    table(List.of("Scenario", "Step", "Only on the baseline", "Only in this build", "Intent"), rows));
        }
    }

    private static void addSuspects(Run run, List<String> blocks) {
        List<List<String>> rows = new ArrayList<>();
        BiConsumer<String, List<Suspect>> add = (what, suspects) ->
                suspects.forEach(suspect -> rows.add(List.of(what, cell(suspect.place()), cell(suspect.why()))));
        run.findings().forEach(finding -> add.accept("`" + finding.id() + "`", finding.suspects()));
        for (Play play : run.plays()) {
            play.differences().stream()
                    .limit(1)
                    .forEach(difference -> add.accept(
                            cell(play.scenario().name() + ", step " + (difference.step() + 1)), difference.suspects()));
        }
        if (!rows.isEmpty()) {
            blocks.add("### Suspects");
            blocks.add(table(List.of("For", "Place", "Why"), rows));
        }
    }

    private static void addSelection(SelectionText selection, List<String> blocks) {
        blocks.add("### " + text(selection.headline()));
        if (!selection.chosen().isEmpty()) {
            blocks.add(table(
                    List.of("Scenario", "Why it was played"),
                    selection.chosen().stream()
                            .map(story -> List.of(cell(story.scenario()), cell(story.why())))
                            .toList()));
        }
        if (!selection.unreached().isEmpty()) {
            blocks.add(table(
                    List.of("Changed code that no story reaches"),
                    selection.unreached().stream()
                            .map(code -> List.of(cell(code)))
                            .toList()));
        }
    }

    private static void addFindings(Run run, List<String> blocks) {
        for (FindingGroup shelf : FindingGroup.values()) {
            if (!shelf.of(run).isEmpty()) {
                blocks.add("### " + shelf.title());
                blocks.add(findingTable(run, shelf.of(run)));
            }
        }
        List<List<String>> groups = run.causes().all().stream()
                .map(group -> List.of(
                        group.findings().stream()
                                .map(finding -> "`" + finding.id() + "`")
                                .collect(Collectors.joining(", ")),
                        cell(group.reason())))
                .toList();
        if (!groups.isEmpty()) {
            blocks.add("### May share a cause");
            blocks.add(table(List.of("Findings", "Since"), groups));
        }
    }

    private static String findingTable(Run run, List<Finding> findings) {
        return table(
                List.of("Id", "What", "Summary", "Scenario", "Confidence"),
                findings.stream().map(finding -> row(run, finding)).toList());
    }

    private static List<String> row(Run run, Finding finding) {
        return List.of(
                "`" + finding.id() + "`",
                Labels.headline(finding)
                        + (finding.possibleRegression() ? ", possible regression" : "")
                        + new BaselineText(run).suffix(finding),
                cell(finding.summary()),
                cell(finding.scenario()),
                Plain.percent(finding.confidence()));
    }

    private static List<String> row(Play play) {
        return List.of(
                cell(play.scenario().name()),
                Json.word(play.result()),
                play.steps().stream()
                                .filter(step -> step.outcome() == StepResult.Outcome.PLAYED)
                                .count() + " of " + play.steps().size(),
                Plain.number(play.actions().size()),
                Plain.number(play.findings().size()),
                cell(String.join(" ", StoryText.reasons(play))));
    }

    private static String cell(String text) {
        return text(Plain.line(text, LONGEST_CELL));
    }

    private static String table(List<String> headings, List<List<String>> rows) {
        var table = new StringBuilder("| " + String.join(" | ", headings) + " |\n|" + "---|".repeat(headings.size()));
        rows.stream()
                .limit(MOST_ROWS)
                .forEach(row ->
                        table.append("\n| ").append(String.join(" | ", row)).append(" |"));
        return table + (rows.size() > MOST_ROWS ? "\n\nAnd " + Plain.number(rows.size() - MOST_ROWS) + " more." : "");
    }
}
