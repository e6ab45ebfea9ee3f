package showrunner.agents.dialogue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.DeviceEvent;
import showrunner.language.Words;
import showrunner.prompts.Quoted;
import showrunner.scenarios.Scenario;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A scenario and what has been done of it, for a model. */
public final class HistoryText {
    private HistoryText() {}

    public static String scenario(Scenario scenario) {
        List<String> lines = new ArrayList<>(List.of("The scenario: " + scenario.name()));
        scenario.preconditions().forEach(precondition -> lines.add("Precondition: " + precondition));
        for (int i = 0; i < scenario.steps().size(); i++) {
            lines.add((i + 1) + ". " + scenario.steps().get(i).text());
        }
        // A scenario may be a bug report that a stranger wrote.
        return Quoted.data("scenario", String.join("\n", lines));
    }

    /** The latest actions of a trace, numbered from its start. */
    public static String history(Trace trace, int most) {
        if (trace.size() == 0) {
            return "Nothing has been done yet.";
        }
        String lines = IntStream.range(Math.max(0, trace.size() - most), trace.size())
                .mapToObj(index -> "A" + (index + 1) + ". " + outcome(trace.get(index)))
                .collect(Collectors.joining("\n"));
        return Quoted.data("actions so far", lines);
    }

    /** Whether the screen after it tells more than its line in the history does, as a search's results do. */
    public static boolean showsNews(Transition transition) {
        return transition.kind() == ActionKind.INPUT
                ? !labels(transition.before()).equals(labels(transition.after()))
                : transition.changed();
    }

    private static List<List<String>> labels(View view) {
        return view.controls().stream()
                .filter(control -> control.role() != Control.Role.FIELD && control.role() != Control.Role.LIST)
                .map(Control::texts)
                .toList();
    }

    /** What was really done, and what came of it. */
    public static String outcome(Transition transition) {
        var line = new StringBuilder(Words.shortened(transition.move().sentence(), 160));
        if (transition.fatal()) {
            line.append(" -> the app crashed or froze");
        } else if (!transition.verified()) {
            line.append(" -> ").append(transition.doubt());
        } else if (!transition.changed() && transition.after().readable()) {
            line.append(" -> no text or state changed; only the pictures show whether an icon did");
        } else if (!transition.before().id().equals(transition.after().id())) {
            line.append(" -> ").append(Words.quote(transition.after().name()));
        }
        transition.passingTexts().stream()
                .limit(3)
                .forEach(text -> line.append("; briefly showed ").append(Words.quote(text)));
        transition
                .texts(DeviceEvent.Kind.HANDOVER)
                .forEach(text -> line.append("; handed over to another app: ").append(Words.shortened(text, 80)));
        return line.toString();
    }
}
