package showrunner.reports.text;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.StepResult;
import showrunner.reports.storage.Json;
import showrunner.scenarios.Step;

/** Tells a run as it happens, a line at a time, so that it reads as well in a CI log as in a terminal. */
public final class Progress implements Consumer<Event> {
    private static final int WIDTH = 160;

    private static final class Playing {
        private final Event.ScenarioStarted start;
        private final List<Step> steps;
        private final List<Event> events = new ArrayList<>();
        private final Set<String> findings = new HashSet<>();
        private int step = Event.NONE;

        Playing(Event.ScenarioStarted start) {
            this.start = start;
            this.steps = start.scenario().steps();
        }
    }

    private final Consumer<String> out;
    private final Ink ink;
    private final Map<Integer, Playing> playing = new HashMap<>();
    private boolean interleaved;

    /** @param out takes one line at a time, without its line end */
    public Progress(Consumer<String> out, boolean colour) {
        this.out = out;
        this.ink = new Ink(colour);
    }

    @Override
    public void accept(Event event) {
        int play = event.play();
        Playing state = playing.get(play);
        if (state != null) {
            state.events.add(event);
        }
        if (event instanceof Event.RunStarted run) {
            say(
                    play,
                    ink.faint(Plain.line((run.app().isEmpty() ? "Played by " : run.app() + ", played by ")
                            + Labels.agents(run) + ", seed " + run.seed())));
        } else if (event instanceof Event.ScenarioStarted started) {
            interleaved |= !playing.isEmpty();
            playing.put(play, new Playing(started));
            out.accept("");
            say(play, ink.bold(Plain.line(started.scenario().name(), WIDTH)));
        } else if (event instanceof Event.Assumed assumed) {
            say(play, "  " + ink.faint("assumed: " + Plain.line(assumed.precondition(), WIDTH)));
        } else if (event instanceof Event.Planned planned) {
            enter(play, planned.step());
        } else if (event instanceof Event.Acted acted) {
            acted(acted);
        } else if (event instanceof Event.StepEnded ended) {
            enter(play, ended.step());
        } else if (event instanceof Event.StepStopped stopped) {
            enter(play, stopped.step());
        } else if (event instanceof Event.Checked check) {
            checked(check);
        } else if (event instanceof Event.Found found) {
            found(play, found.finding());
        } else if (event instanceof Event.Noted note && note.level() != Level.DETAIL) {
            tell(play, note.level() == Level.INFO ? "" : ink.yellow(Json.word(note.level()) + ": "), note.text());
        } else if (event instanceof Event.Matched matched) {
            String screen = matched.screenName().isEmpty() ? "no screen of the map" : matched.screenName();
            tell(play, "", "frame " + matched.frame() + ": " + screen);
        } else if (event instanceof Event.Abandoned abandoned) {
            tell(play, ink.yellow("given up: "), abandoned.reason());
            playing.remove(play);
        } else if (event instanceof Event.ScenarioEnded ended) {
            ended(ended);
        }
    }

    private void enter(int play, int step) {
        Playing state = playing.get(play);
        if (state != null && step != state.step && step >= 0 && step < state.steps.size()) {
            state.step = step;
            say(
                    play,
                    "  " + (step + 1) + ". " + Plain.line(state.steps.get(step).text(), WIDTH));
        }
    }

    private void acted(Event.Acted acted) {
        if (acted.phase() == Phase.STORY) {
            enter(acted.play(), acted.step());
        }
        boolean aside = acted.phase() != Phase.STORY && acted.phase() != Phase.EXPLORE;
        var line = new StringBuilder(aside ? Json.word(acted.phase()) + ": " : "");
        line.append(acted.move().sentence());
        acted.notableEvents().forEach(event -> line.append(" -> ").append(Labels.event(event)));
        say(acted.play(), "       " + ink.faint(Plain.line(line.toString(), WIDTH)));
    }

    private void found(int play, Finding finding) {
        Playing state = playing.get(play);
        if (finding.status().listed() && (state == null || state.findings.add(finding.id()))) {
            String label = Labels.headline(finding).toUpperCase(Locale.ROOT);
            String text = Plain.line(finding.summary(), WIDTH) + " " + ink.faint("[" + finding.id() + "]");
            say(play, "  " + (finding.open() ? ink.red(label) : ink.yellow(label)) + " " + text);
        }
    }

    private void checked(Event.Checked check) {
        Playing state = playing.get(check.play());
        // A model's answer may come when a later step is being played.
        boolean late = state != null && check.step() < state.step;
        if (!late) {
            enter(check.play(), check.step());
        }
        String line = Plain.line((late ? "step " + (check.step() + 1) + ", " : "") + StoryText.of(check), 2 * WIDTH);
        say(
                check.play(),
                "     "
                        + switch (check.outcome()) {
                            case HELD -> ink.green(line);
                            case BROKEN -> ink.red(line);
                            case UNCHECKED -> ink.yellow(line);
                        });
    }

    private void ended(Event.ScenarioEnded ended) {
        int number = ended.play();
        Playing state = playing.remove(number);
        if (state == null) {
            tell(number, Json.word(ended.status()) + (ended.reason().isEmpty() ? "" : ": "), ended.reason());
            return;
        }
        var play = new Play(state.start, state.events, Duration.ZERO, List.of(), false);
        for (StepResult step : play.start().first() == null ? List.<StepResult>of() : play.steps()) {
            if (step.outcome() != StepResult.Outcome.PLAYED) {
                String title =
                        step.step() == state.step ? "" : (step.step() + 1) + ". " + Plain.line(step.text(), WIDTH);
                say(
                        number,
                        title.isEmpty()
                                ? "     " + ink.yellow(StoryText.outcome(step))
                                : "  " + ink.faint(title + " (" + StoryText.outcome(step) + ")"));
            }
        }
        switch (play.result()) {
            case COMPLETED ->
                say(
                        number,
                        "  " + ink.green("completed") + " in "
                                + Plain.count(play.actions().size(), "action"));
            case FAILED -> tell(number, ink.red("failed: "), String.join("\n", StoryText.reasons(play)));
            default -> tell(number, ink.yellow(Json.word(play.result()) + ": "), play.reason());
        }
    }

    private void tell(int play, String label, String text) {
        String indent = play == Event.NONE ? "" : "  ";
        (label + Plain.printable(text)).lines().forEach(line -> say(play, indent + line));
    }

    private void say(int play, String line) {
        out.accept(interleaved && play != Event.NONE ? ink.faint("[" + play + "] ") + line : line);
    }
}
