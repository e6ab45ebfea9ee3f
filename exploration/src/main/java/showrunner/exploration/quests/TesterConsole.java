package showrunner.exploration.quests;

import java.io.BufferedReader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import showrunner.agents.confirm.Examination;
import showrunner.agents.detector.Sighting;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.checks.Suspicion;
import showrunner.checks.TextEvidence;
import showrunner.execution.Unplayable;
import showrunner.language.Words;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** A tester at the terminal, who can pause a story between its steps, give hints and detours, and flag bugs. */
public final class TesterConsole implements Function<Scenario, Diversion> {
    private static final String HELP = "Or: go, hint TEXT, detour TEXT, bug TEXT, stop.";
    private static final String GO = "go";
    private static final int DETOUR_ACTIONS = 20;

    /** Empty at the end of the input, after which nothing pauses. */
    private final BlockingQueue<Optional<String>> typed = new LinkedBlockingQueue<>();

    private final Consumer<String> out;
    private final Function<Scenario, Diversion> others;
    private boolean paused = true;
    private boolean deserted;

    /** @param others what else happens between the steps */
    public TesterConsole(BufferedReader in, Consumer<String> out, Function<Scenario, Diversion> others) {
        this.out = out;
        this.others = others;
        var reader = new Thread(
                () -> {
                    try {
                        in.lines().forEach(line -> typed.add(Optional.of(line.strip())));
                    } finally {
                        typed.add(Optional.empty());
                    }
                },
                "tester");
        reader.setDaemon(true);
        reader.start();
    }

    @Override
    public Diversion apply(Scenario scenario) {
        var plot = new StoryMoves();
        Diversion other = others.apply(scenario);
        return new Diversion() {
            @Override
            public Optional<String> hint(PlaySession session, int step, boolean stuck) {
                String text = Words.quote(scenario.steps().get(step).text());
                String state = stuck
                        ? "Could not play " + text + ". Enter gives up."
                        : "Next: " + text + ". Enter plays the next step.";
                return listen(session, plot, stuck, state);
            }

            @Override
            public void after(PlaySession session, int step) {
                if (step == scenario.steps().size() - 1) {
                    listen(session, plot, false, "The story is over. Enter ends it.");
                }
                other.after(session, step);
            }
        };
    }

    /** Returns when the play is to go on, with the hint that was given, if any. */
    private Optional<String> listen(PlaySession session, StoryMoves plot, boolean stuck, String state) {
        paused |= stuck || !typed.isEmpty();
        plot.follow(session);
        while (paused && !deserted) {
            out.accept(state + " " + HELP);
            String[] words = (nextLine() + " ").split(" ", 2);
            String text = words[1].strip();
            switch (text.isEmpty() ? words[0] : words[0] + " TEXT") {
                case "" -> {
                    return Optional.empty();
                }
                case GO -> {
                    out.accept("Going on. Type pause to stop at the next step.");
                    paused = false;
                }
                case "hint TEXT" -> {
                    return Optional.of(text);
                }
                case "detour TEXT" -> detour(session, plot, text);
                case "bug TEXT" -> flag(session, text);
                case "stop" -> throw new Unplayable(RunStatus.INCOMPLETE, "The tester stopped it.");
                default -> out.accept("Paused.");
            }
        }
        return Optional.empty();
    }

    /** The tester sees where the detour ends, and may flag it, before the story is taken up again. */
    private void detour(PlaySession session, StoryMoves plot, String text) {
        View left = session.view();
        session.budget()
                .within(DETOUR_ACTIONS, () -> new Detour(session, Event.NONE, text).tell(List.of(text)))
                .ifPresent(out);
        out.accept("Enter returns to the story. Or: bug TEXT.");
        String line = nextLine();
        if (line.startsWith("bug ")) {
            flag(session, line.substring("bug ".length()).strip());
        }
        plot.rejoin(session, left);
    }

    private static void flag(PlaySession session, String text) {
        if (session.trace().size() == 0) {
            new Detour(session, Event.NONE, "Look at the screen").make(Moves.waitFor(Duration.ofSeconds(1)));
        }
        Trace trace = session.trace();
        var wording = new Suspicion.Wording(Words.shortened(text, 160), "The tester expected otherwise.", text);
        Suspicion suspicion = Suspicion.of("tester", session.view(), Words.plain(text), 0.9, wording)
                .probing(TextEvidence.ofLayout(trace.last()));
        session.recorder().record(Examination.untried(new Sighting(suspicion, trace, session.lastAction())));
    }

    private String nextLine() {
        try {
            Optional<String> line = deserted ? Optional.empty() : typed.take();
            deserted = line.isEmpty();
            return line.orElse("");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("stopped while waiting for the tester");
        }
    }
}
