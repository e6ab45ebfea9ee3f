package showrunner.reports.text;

import java.util.List;
import java.util.stream.Stream;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.StepResult;
import showrunner.reports.storage.Json;

/** The outcomes of steps and expectations as sentences, so that every report words them alike. */
public final class StoryText {
    private StoryText() {}

    /** Such as: broken: "Saved" is shown. The screen shows "Failed". */
    public static String of(Event.Checked check) {
        return Json.word(check.outcome()) + ": " + withEvidence(check);
    }

    /** Such as "blocked by finding 3fa9c1". */
    public static String outcome(StepResult step) {
        return step.finding().isEmpty() ? step.outcome().words() : "blocked by finding " + step.finding();
    }

    /** A sentence for each broken expectation. */
    public static List<String> broken(Play play) {
        return play.expectations(ExpectationOutcome.BROKEN).stream()
                .map(check -> "Step " + (check.step() + 1) + " expected " + withEvidence(check))
                .toList();
    }

    /** Why the story has its result, for a page: what the app got wrong, then why the play stopped. */
    public static List<String> reasons(Play play) {
        Stream<String> blocked = play.steps().stream()
                .filter(step -> step.outcome() == StepResult.Outcome.BLOCKED)
                .map(step -> "Step " + (step.step() + 1) + " is " + outcome(step) + ".");
        return Stream.of(broken(play).stream(), blocked, Stream.of(play.reasonWithoutPath()))
                .flatMap(sentences -> sentences)
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    private static String withEvidence(Event.Checked check) {
        String stop = check.text().endsWith(".") ? " " : ". ";
        return check.evidence().isEmpty() ? check.text() : check.text() + stop + check.evidence();
    }
}
