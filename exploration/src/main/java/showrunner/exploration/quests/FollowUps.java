package showrunner.exploration.quests;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import showrunner.agents.detector.Sighting;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.checks.Suspicion;
import showrunner.checks.findings.FindingIds;
import showrunner.controls.guard.ActionGuard;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.language.Words;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Level;
import showrunner.reports.verdict.Standing;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * What is tried next to a bug, once in a command for each: a tap on the item that is wrong, the text that showed it in
 * other forms, and its last steps after a restart.
 */
public final class FollowUps {
    private static final int OTHER_FORMS = 2;
    private static final int LONGEST_REPEAT = 6;

    private final Set<String> followed = new HashSet<>();
    private final Map<String, ReachedField> fields = new LinkedHashMap<>();

    /** @param way the transitions from a fresh start to where it begins */
    private record FollowUp(String purpose, List<Transition> way, int cost, Consumer<Detour> script) {}

    private record ReachedField(FilledField filled, List<Transition> way) {}

    /**
     * Follows up what the play has seen so far, and leaves the app in no particular state.
     *
     * @param story the transitions of the story, which has ended
     * @return the number of actions that it took
     */
    public int take(PlaySession session, List<Transition> story, int step, int mostActions) {
        session.detection().finish();
        int first = session.lastAction();
        for (FollowUp followUp : plan(session, story)) {
            int left = Math.min(
                    mostActions - (session.lastAction() - first),
                    session.budget().actionsLeft());
            if (followUp.cost() > left
                    || session.budget().overdue()
                    || !session.guard().mayRepeat(followUp.way())
                    || !session.restore(new Trace(followUp.way()).moves())) {
                continue;
            }
            session.note(Level.DETAIL, "Detour: " + followUp.purpose());
            session.budget()
                    .within(left, () -> followUp.script().accept(new Detour(session, step, followUp.purpose())));
        }
        return session.lastAction() - first;
    }

    /** The cheapest kind comes first for every bug, so that one bug does not use up the actions. */
    private synchronized List<FollowUp> plan(PlaySession session, List<Transition> story) {
        ActionGuard guard = session.guard();
        for (int i = 0; i < story.size(); i++) {
            List<Transition> way = story.subList(0, i);
            FilledField.at(story, i, guard)
                    .ifPresent(filled -> fields.computeIfAbsent(
                            filled.place(), place -> new ReachedField(filled, List.copyOf(way))));
        }
        List<Sighting> fresh = session.detection().sightings().stream()
                .filter(seen -> !followed.contains(seen.suspicion().fingerprint()))
                .filter(seen ->
                        worthFollowing(seen.suspicion(), session.runContext().workspace()))
                .filter(seen -> followed.add(seen.suspicion().fingerprint()))
                .toList();
        List<FollowUp> all = new ArrayList<>();
        fresh.forEach(seen -> nextTap(seen, guard).ifPresent(all::add));
        fresh.forEach(seen -> all.addAll(inOtherForms(seen.trace(), guard)));
        // The moves that led to the latest bug hold those that led to the others, so one restart serves all.
        fresh.stream()
                .filter(seen -> seen.suspicion().kind() == Finding.Kind.FUNCTIONAL)
                .max(Comparator.comparingInt(Sighting::action))
                .ifPresent(seen -> all.add(afterRestart(seen.trace())));
        return all;
    }

    private static boolean worthFollowing(Suspicion suspicion, Workspace workspace) {
        Standing standing = workspace.verdicts().ledger().standing(FindingIds.of(suspicion, workspace));
        return suspicion.kind() != Finding.Kind.SUGGESTION && standing.ruling() != Standing.Ruling.REJECTED;
    }

    private static Optional<FollowUp> nextTap(Sighting seen, ActionGuard guard) {
        Transition last = seen.trace().last();
        if (seen.suspicion().kind() != Finding.Kind.FUNCTIONAL) {
            return Optional.empty();
        }
        View view = last.after();
        Bounds mark = seen.suspicion().mark();
        String about = seen.suspicion().about();
        return Stream.concat(
                        view.usable().filter(control -> !about.isBlank() && Words.holds(control.label(), about)),
                        Stream.ofNullable(mark).flatMap(place -> view.at(place.centre()).stream()))
                .filter(control -> View.touchable(control) && control.role() != Control.Role.FIELD)
                .filter(control -> !last.ignored() && guard.mayTry(control, view))
                .findFirst()
                .map(control -> new FollowUp(
                        "Tap what looks wrong",
                        seen.trace().transitions(),
                        1,
                        detour -> detour.make(Moves.tap(control, view))));
    }

    /** Only for a bug that showed as its form was sent. A number stays among numbers, and words among words. */
    private List<FollowUp> inOtherForms(Trace trace, ActionGuard guard) {
        int typing = trace.latest(trace.size(), made -> made.kind() == ActionKind.INPUT);
        Optional<FilledField> source = Optional.of(typing)
                .filter(index -> index >= 0)
                .flatMap(index -> FilledField.at(trace.transitions(), index, guard))
                .filter(filled -> typing + filled.submitting().size() == trace.size() - 1);
        return source.stream()
                .flatMap(filled -> fields.values().stream()
                        .filter(other ->
                                !other.filled().view().id().equals(filled.view().id()))
                        .filter(other -> filled.text().isBlank() || numeric(other.filled()) == numeric(filled))
                        .filter(other -> !other.filled().text().equals(filled.text()))
                        .limit(OTHER_FORMS)
                        .map(other -> {
                            List<Move> moves = other.filled().sending(filled.text());
                            return new FollowUp(
                                    "Try the text that showed a bug in another form",
                                    other.way(),
                                    moves.size(),
                                    detour -> detour.make(moves));
                        }))
                .toList();
    }

    /** Not for a crash: the story has restarted the app already, and the same steps would only crash it again. */
    private static FollowUp afterRestart(Trace trace) {
        return new FollowUp("Restart, and take the same steps again", trace.transitions(), 2, detour -> {
            detour.make(Moves.of(ActionKind.RESTART));
            String start = detour.view().id();
            int from = trace.latest(trace.size(), made -> made.before().id().equals(start));
            if (from >= 0 && trace.size() - from <= LONGEST_REPEAT) {
                detour.make(new Trace(trace.since(from)).moves());
            }
        });
    }

    private static boolean numeric(FilledField filled) {
        return filled.text().matches("[-+]?[\\d.,]+");
    }
}
