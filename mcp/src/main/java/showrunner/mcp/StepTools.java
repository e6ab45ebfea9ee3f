package showrunner.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import showrunner.agents.detector.Sighting;
import showrunner.agents.dialogue.ScreenText;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.controls.steps.VisibleControl;
import showrunner.device.DeviceEvent;
import showrunner.device.Screenshot;
import showrunner.execution.Unplayable;
import showrunner.language.Words;
import showrunner.prompts.Quoted;
import showrunner.reports.journal.Phase;
import showrunner.reports.text.Labels;
import showrunner.reports.text.Plain;
import showrunner.scenarios.Scenario;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** The tools that look at the live app and play single steps on it. */
final class StepTools {
    private static final int MOST_CHARACTERS = 4000;

    private final KeptApp app;

    StepTools(KeptApp app) {
        this.app = app;
    }

    ToolAnswer look(JsonNode arguments) throws InterruptedException {
        View view = app.onLivePlay(session -> session.device().freshView());
        return new ToolAnswer(
                screen(view), pictures(view, arguments.path("picture").asBoolean(true)), false);
    }

    ToolAnswer playStep(JsonNode arguments) throws InterruptedException {
        String step = arguments.path("step").asText();
        return app.onLivePlay(
                session -> play(session, step, arguments.path("picture").asBoolean()));
    }

    ToolAnswer endSession() throws InterruptedException {
        return ToolAnswer.of(app.endLivePlay().map(RunText::of).orElse("No session is open."));
    }

    private static ToolAnswer play(PlaySession session, String step, boolean picture) {
        int start = session.trace().size();
        List<Sighting> earlier = session.detection().sightings();
        List<String> lines = new ArrayList<>();
        boolean failed = false;
        try {
            ScenarioRunner.ofUntrusted(session, Scenario.of("step", step, List.of(step)), Phase.EXPLORE)
                    .play(RememberedPlay.NONE, Diversion.NONE);
        } catch (Unplayable e) {
            failed = true;
            lines.add(String.valueOf(e.getMessage()));
        }
        session.detection().finish();
        for (Transition made : session.trace().since(start)) {
            lines.add("Did: " + made.move().sentence());
            made.events().stream()
                    .filter(event -> event.kind() != DeviceEvent.Kind.LOG)
                    .forEach(event -> lines.add("  -> " + Labels.event(event)));
        }
        session.detection().sightings().stream()
                .filter(sighting -> !earlier.contains(sighting))
                .forEach(sighting -> lines.add("Suspected, until end_session confirms it: "
                        + sighting.suspicion().wording().summary()));
        String text = (failed ? "Not played." : "Played.") + "\n"
                + Quoted.data("step", Plain.printable(String.join("\n", lines))) + "\n" + screen(session.view());
        return new ToolAnswer(text, pictures(session.view(), picture), failed);
    }

    private static String screen(View view) {
        List<String> lines = new ArrayList<>();
        lines.add("Screen " + Words.quote(view.name()) + (view.overlay() ? ", a dialog or menu" : ""));
        lines.add(
                view.readable() ? "Shows: " + ScreenText.gist(view, MOST_CHARACTERS) : "It has no readable controls.");
        VisibleControl.on(view)
                .forEach(
                        control -> lines.add((control.kind() + " " + control.words() + " " + control.state()).strip()));
        return Quoted.data("screen", Plain.printable(String.join("\n", lines)));
    }

    private static List<Screenshot> pictures(View view, boolean wanted) {
        return wanted && view.pictured() ? List.of(view.screen().screenshot()) : List.of();
    }
}
