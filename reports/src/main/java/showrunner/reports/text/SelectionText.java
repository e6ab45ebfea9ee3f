package showrunner.reports.text;

import java.util.ArrayList;
import java.util.List;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.StoryChoice;

/** Which stories a change made a run play, in a few sentences. */
public record SelectionText(Event.Selected selection) {
    private static final int MOST_UNREACHED = 20;

    public List<StoryChoice> chosen() {
        return selection.stories().stream().filter(StoryChoice::chosen).toList();
    }

    /** Such as "The change since main can affect 3 of 14 scenarios". */
    public String headline() {
        return "The change since " + selection.since() + " can affect " + chosen().size() + " of "
                + Plain.count(selection.stories().size(), "scenario");
    }

    /** A line for each piece of changed code that no story reaches. */
    public List<String> unreached() {
        List<String> lines = new ArrayList<>();
        selection.unreached().stream()
                .limit(MOST_UNREACHED)
                .forEach(code -> lines.add(code.path() + ":" + code.line() + ": " + code.name()
                        + (code.story().isEmpty() ? "" : " (a story for it: " + code.story() + ")")));
        if (selection.unreached().size() > MOST_UNREACHED) {
            lines.add("And " + (selection.unreached().size() - MOST_UNREACHED) + " more, listed in result.json.");
        }
        return lines;
    }

    /** What a terminal shows. */
    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(Plain.line(headline()) + (chosen().isEmpty() ? "." : ":")));
        chosen().forEach(story ->
                lines.add("  " + Plain.line(story.scenario(), 60) + ": " + Plain.line(story.why(), 240)));
        if (!selection.unreached().isEmpty()) {
            lines.add("Changed code that no story reaches:");
            unreached().forEach(code -> lines.add("  " + Plain.line(code)));
        }
        return lines;
    }
}
