package showrunner.agents.explore;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import showrunner.agents.matching.PlausibleValue;
import showrunner.agents.orchestrator.Performance;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Refusal;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.agents.words.Vocabulary;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;

/** One exploration: it makes for whatever promises most novelty, and follows people's habits where it knows them. */
final class Walk {
    /** After this many moves it starts afresh, so that a finding can be played again in reasonable time. */
    private static final int EPISODE = 150;

    /** This many moves that reach no lead mean that it is going round in circles. */
    private static final int LOST_AFTER = 8;

    private static final double SPENT = 0.001;
    private static final double HABIT = 1.2;
    private static final Cue CUE = Cue.of(Phase.EXPLORE, Event.NONE, "Explore");

    private final Performance performance;
    private final Frontier frontier;
    private final Habits habits;
    private final Random random;
    private final PlausibleValue plausible = new PlausibleValue();
    private int travelled;
    private int begunAt;

    Walk(Performance performance, ScreenMap known, Habits habits) {
        this.performance = performance;
        this.frontier = new Frontier(known, performance.venue().caution());
        this.habits = habits;
        this.random = new Random(performance.production().rules().seed());
    }

    void walk() {
        frontier.see(performance.view());
        // A refused move is no action, so the turns are bounded too.
        for (int turns = 3 * performance.actionsLeft(); turns > 0 && going(); turns--) {
            Take take = performance.take();
            if (take.size() >= EPISODE) {
                performance.restart();
                begin();
            } else if ((take.size() > 0 && take.last().fatal())
                    || !performance.venue().stage().inApp()) {
                restart();
            } else {
                choose().ifPresentOrElse(this::follow, this::restart);
            }
        }
    }

    private boolean going() {
        return performance.actionsLeft() > 0 && !performance.overdue();
    }

    private Optional<Frontier.Prospect> choose() {
        View view = performance.view();
        frontier.doubtHidden(view);
        List<Frontier.Prospect> prospects = frontier.prospects(view);
        Map<String, Double> ratings = habits.rate(
                performance.take(),
                prospects.stream()
                        .filter(Frontier.Prospect::here)
                        .map(Frontier.Prospect::next)
                        .toList());
        Frontier.Prospect best = null;
        double most = 0;
        for (Frontier.Prospect prospect : prospects) {
            double habit = prospect.here()
                    ? Math.pow(ratings.getOrDefault(Habits.name(prospect.next()), 0.0), 2)
                            * Math.pow(0.1, frontier.tries(view.id(), prospect.lead()))
                    : 0;
            double worth = (prospect.worth() + HABIT * habit) * (1 + 0.2 * random.nextDouble());
            if (worth > most && (prospect.here() || travelled < LOST_AFTER)) {
                most = worth;
                best = prospect;
            }
        }
        // With nothing worth doing within reach, as on a screen that swallows Back, a restart opens the other ways.
        boolean trapped = most < SPENT && performance.lastAction() - begunAt > LOST_AFTER;
        return trapped ? Optional.empty() : Optional.ofNullable(best);
    }

    private void follow(Frontier.Prospect prospect) {
        travelled = prospect.here() ? 0 : travelled + 1;
        Move move = prospect.next();
        ControlRef control = move.control();
        View view = performance.view();
        if (move.action().kind() == ActionKind.INPUT && control != null) {
            control.find(view.controls()).ifPresent(this::fill);
            if (Vocabulary.SEARCHING.occursIn(control.label() + " " + Words.ofId(control.id()))) {
                make(Moves.of(ActionKind.ENTER));
            }
            return;
        }
        if (control != null && (Vocabulary.COMMIT.begins(control.label()) || Vocabulary.ONWARD.is(control.label()))) {
            view.usable()
                    .filter(field ->
                            field.role() == Control.Role.FIELD && field.value().isEmpty())
                    .filter(field -> !Words.holds(field.label(), "optional"))
                    .forEach(this::fill);
        }
        make(move);
    }

    private void fill(Control field) {
        View view = performance.view();
        make(Moves.input(field, habits.valueFor(field, view).orElseGet(() -> plausible.forField(field, "")), view));
    }

    private void make(Move move) {
        View from = performance.view();
        Optional<Move> aimed = Moves.again(move, from);
        try {
            if (aimed.isEmpty() || !going()) {
                frontier.drop(from, move);
            } else if (performance.act(aimed.get(), CUE).fatal()) {
                frontier.drop(from, move);
            } else {
                frontier.learn(from, move, performance.view());
            }
        } catch (Refusal refused) {
            frontier.drop(from, move);
        }
    }

    private void restart() {
        try {
            performance.act(Moves.of(ActionKind.RESTART), CUE.aside("Start the app again"));
        } catch (Refusal refused) {
            performance.restart();
        }
        begin();
    }

    private void begin() {
        travelled = 0;
        begunAt = performance.lastAction();
        frontier.forgetTrail();
        frontier.see(performance.view());
    }
}
