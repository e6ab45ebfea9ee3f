package showrunner.agents.orchestrator;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import showrunner.agents.confirm.Case;
import showrunner.agents.confirm.Rehearsal;
import showrunner.agents.detector.Detection;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Refusal;
import showrunner.agents.stage.Retrace;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

/**
 * One play on one device. Whatever drives it (a story, an exploration, a search) makes its moves here, and they are
 * bounded, journaled and judged. {@link Curtain} opens and closes it.
 */
public final class Performance {
    private final Venue venue;
    private final Production production;
    private final int play;
    private final Scenario scenario;
    private final Detection detection;
    private final Casebook casebook;
    private Instant deadline;
    private int number;
    private int counted;
    private int ceiling = Integer.MAX_VALUE;

    Performance(Venue venue, int play, Scenario scenario, Detection detection) {
        this.venue = venue;
        this.production = venue.production();
        this.play = play;
        this.scenario = scenario;
        this.detection = detection;
        this.casebook = new Casebook(venue, play, scenario, detection);
        this.deadline = production.clock().instant().plus(production.rules().timeout());
    }

    public Production production() {
        return production;
    }

    public Venue venue() {
        return venue;
    }

    public int play() {
        return play;
    }

    public Scenario scenario() {
        return scenario;
    }

    public Detection detection() {
        return detection;
    }

    public View view() {
        return venue.stage().view();
    }

    public Take take() {
        return venue.stage().take();
    }

    /** The number in the journal of the latest action. */
    public int lastAction() {
        return number;
    }

    public int actionsLeft() {
        return Math.min(production.rules().maxActions(), ceiling) - counted;
    }

    public boolean overdue() {
        return production.clock().instant().isAfter(deadline);
    }

    /**
     * Runs a part of the play that may fail without the play failing, within a bound of its own.
     *
     * @return why it broke off, if it did
     */
    public Optional<String> within(int actions, Runnable part) {
        ceiling = counted + actions;
        try {
            part.run();
            return Optional.empty();
        } catch (Unplayable e) {
            return Optional.of(actionsLeft() > 0 ? String.valueOf(e.getMessage()) : "Its actions ran out.");
        } finally {
            ceiling = Integer.MAX_VALUE;
        }
    }

    /**
     * Makes a move, then whatever it takes to have the app in front and at rest again: see {@link Usher}.
     *
     * @return the beat of the move itself
     * @throws Unplayable when the actions or the time have run out, or the command was stopped
     */
    public Beat act(Move move, Cue cue) throws Refusal {
        checkBounds(cue);
        Beat beat = record(move, cue);
        new Usher(venue.stage(), this::record).settle(beat, this::actionsLeft);
        return beat;
    }

    /** As {@link #act}, but with no journal, no judging and no bounds: for a search that keeps its own. */
    public Beat tryOut(Move move, Cue cue) throws Refusal {
        Beat beat = unrecorded(move, cue);
        new Usher(venue.stage(), this::unrecorded).settle(beat, () -> Integer.MAX_VALUE);
        return beat;
    }

    /** Records a case that the script has examined itself. Sightings of the same bug are not examined again. */
    public Finding settle(Case found) {
        return casebook.settle(found);
    }

    /** Starts the app afresh and plays the setup. The beat tells what the launch did. */
    public Beat restart() {
        checkStopped();
        Beat launch = venue.launch();
        if (!launch.fatal()) {
            setUp(launch);
        }
        return launch;
    }

    /**
     * Returns to the end of an earlier take: starts afresh and makes its moves again, with no journal and no judging.
     *
     * @return false if one of them could not be made
     */
    public boolean restore(List<Move> moves) {
        restart();
        var retrace = new Retrace(venue.stage(), this::unrecorded);
        return moves.stream().allMatch(move -> retrace.make(move, false));
    }

    /** For looking for a bug with no journal and no judging. */
    public Rehearsal rehearsal() {
        return new Rehearsal(
                venue.stage(),
                this::restart,
                this::unrecorded,
                production.checks(venue.stage().info()));
    }

    /** As {@link #rehearsal}, but its moves are journaled and judged. */
    public Rehearsal rehearsalOnRecord() {
        return new Rehearsal(
                venue.stage(),
                this::restart,
                this::record,
                production.checks(venue.stage().info()));
    }

    /**
     * Confirms and records every sighting that has not been yet. It leaves the app in no particular state.
     *
     * @return all the findings of this play
     */
    public List<Finding> confirm() {
        return casebook.confirm(rehearsal());
    }

    public void note(Level level, String text) {
        production.journal().append(new Event.Noted(play, level, text));
    }

    /** Makes and journals one move, with nothing after it. */
    public Beat record(Move move, Cue cue) throws Refusal {
        checkStopped();
        Beat beat = venue.stage().perform(move, cue);
        counted += cue.phase() == Phase.SETUP ? 0 : 1;
        journal(beat, take());
        production.acted(take());
        return beat;
    }

    /** Records the sightings that there was no chance to confirm. */
    void writeRest() {
        casebook.writeRest();
    }

    /** Takes it from the first launch, which the journal has been told of. */
    void begin(Beat launch) {
        if (launch.fatal()) {
            journal(launch, new Take(List.of(launch)));
            throw new Unplayable(RunStatus.INCOMPLETE, "The app crashed as it started.");
        }
        setUp(launch);
        deadline = production.clock().instant().plus(production.rules().timeout());
    }

    void assume(String precondition) {
        casebook.assume(precondition);
    }

    private void setUp(Beat launch) {
        new Usher(venue.stage(), this::unrecorded).settle(launch, () -> Integer.MAX_VALUE);
        venue.stage().beginTake();
        venue.setUp(setup -> new Storyteller(this, setup, Phase.SETUP).tell(Recollection.NONE, Diversion.NONE));
    }

    private Beat unrecorded(Move move, Cue cue) throws Refusal {
        checkStopped();
        return venue.stage().perform(move, cue);
    }

    private void journal(Beat beat, Take take) {
        Journal journal = production.journal();
        Cue cue = beat.cue();
        journal.append(new Event.Acted(
                play,
                ++number,
                cue.phase(),
                cue.step(),
                cue.intent(),
                beat.move(),
                journal.store(beat.before().screen()),
                journal.store(beat.after().screen()),
                beat.between().stream()
                        .map(view -> journal.store(view.screen()))
                        .toList(),
                beat.events(),
                beat.stable(),
                cue.allows(Cue.Leeway.REMEMBERED)));
        detection.acted(take, number);
    }

    private void checkBounds(Cue cue) {
        Rules rules = production.rules();
        if (cue.phase() == Phase.SETUP) {
            return;
        }
        if (actionsLeft() <= 0) {
            throw new Unplayable(
                    RunStatus.INCOMPLETE, "Stopped after " + rules.maxActions() + " actions. Raise --max-actions.");
        }
        if (overdue()) {
            throw new Unplayable(
                    RunStatus.INCOMPLETE,
                    "Stopped after " + rules.timeout().toSeconds() + " seconds. Raise --timeout.");
        }
    }

    private void checkStopped() {
        if (production.stopped()) {
            throw new CancellationException("the command was stopped");
        }
    }
}
