package showrunner.graph;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import showrunner.trackers.Issue;
import showrunner.trackers.IssueSink;
import showrunner.trackers.IssueSource;

/** The issues of a fictional notes app. */
public record Tracker(List<Issue> issues) implements IssueSource {
    public static final Issue DELETE = bug(
            1,
            "Deleting a note leaves it in the list",
            "Open the notes list > Long-press a note > Tap \"Delete\" > Tap \"OK\"",
            "The note disappears from the list.",
            "The note stays in the list until a restart.");
    public static final Issue DARK = bug(
            2,
            "Dark theme leaves the toolbar white",
            "Open the settings > Tap \"Appearance\" > Enable the dark theme",
            "The toolbar turns dark grey.",
            "The toolbar stays white.");
    public static final Issue LIGHT = bug(
            3,
            "Text is unreadable after leaving the dark theme",
            "Go to Settings > Click on \"Appearance\" > Disable the dark theme",
            "The text of every note is black on white.",
            "The text is white on white.");
    public static final Issue TITLE = bug(
            4,
            "A title with an ampersand is cut off",
            "Open the notes list > Tap \"Compose\" > Type \"Salt & pepper\" in the title field > Tap \"Save\"",
            "The list shows the whole title of the new note.",
            "The list shows only the first word.");

    public static List<IssueSource> of(Issue... issues) {
        return List.of(new Tracker(List.of(issues)));
    }

    /** @param steps joined by " > " */
    public static Issue bug(int number, String title, String steps, String expected, String actual) {
        return issue(number, title, body(steps, expected, actual));
    }

    public static Issue bugGiven(String precondition, int number, String title, String steps, String expected) {
        return issue(
                number, title, "### Preconditions\n- " + precondition + "\n\n" + body(steps, expected, "It fails."));
    }

    public static String body(String steps, String expected, String actual) {
        var text = new StringBuilder("### Steps to reproduce\n");
        int position = 0;
        for (String step : steps.split(" > ", -1)) {
            text.append(++position).append(". ").append(step).append('\n');
        }
        return text + "\n### Expected behavior\n" + expected + "\n\n### Actual behavior\n" + actual + "\n";
    }

    /** Each number is a month later than the one before. */
    public static Issue issue(int number, String title, String body) {
        return issue(number, title, body, Issue.Kind.REPORT, Issue.CloseReason.NONE);
    }

    public static Issue issue(int number, String title, String body, Issue.Kind kind, Issue.CloseReason reason) {
        Instant created = Instant.parse("2020-01-01T00:00:00Z").plus(Duration.ofDays(30L * number));
        Issue.State state = reason == Issue.CloseReason.NONE ? Issue.State.OPEN : Issue.State.CLOSED;
        return new Issue(
                "notes", Integer.toString(number), null, title, body, List.of(), kind, state, reason, created, created);
    }

    @Override
    public String name() {
        return "notes";
    }

    @Override
    public void read(String cursor, IssueSink sink) {
        issues.forEach(sink::issue);
    }
}
