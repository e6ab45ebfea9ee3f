package showrunner.exploration.explore;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.checks.Suspicion;
import showrunner.controls.matching.PlausibleValue;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Node;
import showrunner.execution.Refusal;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** One exploration: it goes to whatever promises most novelty, and does as users do where it knows that. */
final class NoveltySearch {
    /** After this many moves it starts afresh, so that a finding can be played again in reasonable time. */
    private static final int EPISODE = 150;

    /** This many moves that reach no candidate mean that it is going round in circles. */
    private static final int LOST_AFTER = 8;

    private static final double SPENT = 0.001;
    private static final double USAGE_WEIGHT = 1.2;
    private static final ActionContext CONTEXT = ActionContext.of(Phase.EXPLORE, Event.NONE, "Explore");

    private final PlaySession session;
    private final Frontier frontier;
    private final UsagePatterns patterns;
    private final Random random;
    private final PlausibleValue plausible = new PlausibleValue();
    private final Set<String> numberFields = new HashSet<>();
    private int travelled;
    private int begunAt;

    NoveltySearch(PlaySession session, ScreenMap known, UsagePatterns patterns) {
        this.session = session;
        this.frontier = new Frontier(known, session.runContext().navigator(), session.guard());
        this.patterns = patterns;
        this.random = new Random(session.runContext().settings().seed());
    }

    void explore() {
        frontier.see(session.view());
        // A refused move is no action, so the turns are bounded too.
        for (int turns = 3 * session.budget().actionsLeft(); turns > 0 && going(); turns--) {
            Trace trace = session.trace();
            if (trace.size() >= EPISODE) {
                session.restart();
                begin();
            } else if (trace.died() || !session.device().inApp()) {
                restart();
            } else {
                choose().ifPresentOrElse(this::follow, this::restart);
            }
        }
    }

    private boolean going() {
        return session.budget().actionsLeft() > 0 && !session.budget().overdue();
    }

    private Optional<Frontier.Prospect> choose() {
        View view = session.view();
        frontier.doubtHidden(view);
        List<Frontier.Prospect> prospects = frontier.prospects(view);
        Map<String, Double> ratings = patterns.rate(
                session.trace(),
                prospects.stream()
                        .filter(Frontier.Prospect::here)
                        .map(Frontier.Prospect::next)
                        .toList());
        Frontier.Prospect best = null;
        double most = 0;
        for (Frontier.Prospect prospect : prospects) {
            double usual = prospect.here()
                    ? Math.pow(ratings.getOrDefault(UsagePatterns.name(prospect.next()), 0.0), 2)
                            * Math.pow(0.1, frontier.tries(view.id(), prospect.candidate()))
                    : 0;
            double worth = (prospect.worth() + USAGE_WEIGHT * usual) * (1 + 0.2 * random.nextDouble());
            if (worth > most && (prospect.here() || travelled < LOST_AFTER)) {
                most = worth;
                best = prospect;
            }
        }
        // With nothing worth doing within reach, as on a screen that swallows Back, a restart opens the other ways.
        boolean trapped = most < SPENT && session.lastAction() - begunAt > LOST_AFTER;
        return trapped ? Optional.empty() : Optional.ofNullable(best);
    }

    private void follow(Frontier.Prospect prospect) {
        travelled = prospect.here() ? 0 : travelled + 1;
        Move move = prospect.next();
        ControlRef control = move.control();
        View view = session.view();
        if (move.action().kind() == ActionKind.INPUT && control != null) {
            control.find(view.controls()).ifPresent(this::fill);
            if (Vocabulary.SEARCHING.occursIn(control.label() + " " + Words.ofId(control.id()))) {
                make(Moves.of(ActionKind.ENTER));
            }
            return;
        }
        if (control != null
                && !CandidateMove.goesUp(control.label())
                && (Vocabulary.COMMIT.begins(control.label()) || CandidateMove.turnsPage(move, view))) {
            view.usable()
                    .filter(field ->
                            field.role() == Control.Role.FIELD && field.value().isEmpty())
                    .filter(field -> !Words.holds(field.label(), "optional"))
                    .forEach(this::fill);
        }
        // Typing may have turned the screen into another, under whose id the move would be counted as tried.
        if (!session.view().id().equals(view.id())) {
            frontier.drop(view, move);
        }
        make(move);
        frontier.doubtOnward(prospect.path(), session.view());
    }

    /** Not every device tells that a field takes only numbers, but such a field drops the letters that it is given. */
    private void fill(Control field) {
        View view = session.view();
        String key = view.id() + Suspicion.key(field);
        String value = numberFields.contains(key)
                ? plausible.number(field)
                : patterns.valueFor(field, view).orElseGet(() -> plausible.forField(field, ""));
        if (!Words.placeholders(value).isEmpty()) {
            // The user's sessions name this secret for this field.
            make(Moves.input(field, value, view), CONTEXT.writtenAs(value));
            return;
        }
        make(Moves.input(field, value, view));
        Optional<Control> dropped = ControlRef.of(field, view.controls())
                .find(session.view().controls())
                .filter(now -> hasLetters(value) && !hasLetters(now.value()) && !now.has(Node.Flag.PASSWORD));
        if (dropped.isPresent() && numberFields.add(key)) {
            make(Moves.input(dropped.get(), plausible.number(dropped.get()), session.view()));
        }
    }

    private static boolean hasLetters(String text) {
        return text.chars().anyMatch(Character::isLetter);
    }

    private void make(Move move) {
        make(move, CONTEXT);
    }

    private void make(Move move, ActionContext context) {
        View from = session.view();
        Optional<Move> aimed = Moves.again(move, from);
        try {
            if (aimed.isEmpty() || !going()) {
                frontier.drop(from, move);
            } else if (session.executor().execute(aimed.get(), context).fatal()) {
                frontier.drop(from, move);
            } else {
                frontier.learn(from, move, session.view());
            }
        } catch (Refusal refused) {
            frontier.drop(from, move);
        }
    }

    private void restart() {
        try {
            session.executor().execute(Moves.of(ActionKind.RESTART), CONTEXT.aside("Start the app again"));
        } catch (Refusal refused) {
            session.restart();
        }
        begin();
    }

    private void begin() {
        travelled = 0;
        begunAt = session.lastAction();
        frontier.forgetBackStack();
        frontier.see(session.view());
    }
}
