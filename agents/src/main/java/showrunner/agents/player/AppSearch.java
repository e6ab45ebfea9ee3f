package showrunner.agents.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import showrunner.agents.atlas.Atlas;
import showrunner.agents.matching.ControlMatcher;
import showrunner.agents.matching.Goal;
import showrunner.agents.stage.AvoidList;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.View;
import showrunner.agents.words.Vocabulary;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.reports.evidence.Move;

/** Looks for a control on other screens: those we came through, those on the app map, and last the app's tabs. */
final class AppSearch {
    private static final int MOST_BACKS = 5;

    /** Another screen is worth the walk only for the whole of a goal's words, not for its verb alone. */
    private static final double WORTH_THE_WALK = 0.85;

    private final ControlMatcher matcher;
    private final Atlas atlas;
    private final AvoidList avoid;

    AppSearch(ControlMatcher matcher, Atlas atlas, AvoidList avoid) {
        this.matcher = matcher;
        this.atlas = atlas;
        this.avoid = avoid;
    }

    /** "Go to Settings", when Settings or the way to it is known to lie behind us: no need to search this screen first. */
    Optional<Move> straightThere(Goal goal, Attempt attempt) {
        boolean place = goal.manner() == Goal.Manner.GO
                && Words.quoted(goal.action().text()).isEmpty();
        boolean behind = place
                && ancestors(attempt).stream()
                        .anyMatch(view -> fits(goal, view.name())
                                || view.usable().anyMatch(control -> fits(goal, control.label()))
                                || (!goal.item().isEmpty()
                                        && view.usable()
                                                .anyMatch(control -> matcher.score(goal.item(), control.label())
                                                        >= WORTH_THE_WALK)));
        return behind ? back(attempt) : Optional.empty();
    }

    Optional<Move> next(Goal goal, Attempt attempt) {
        View view = attempt.view();
        Optional<Move> mapped =
                path(goal, view, way -> !way.from().equals(view.id()) || !attempt.tried(way.move())).stream()
                        .findFirst()
                        .flatMap(way -> Moves.again(way.move(), view));
        if (mapped.isPresent()) {
            return mapped;
        }
        // A row that was opened in vain is left again, so that its other ways can be tried.
        boolean strayed = !attempt.beats().isEmpty()
                && ancestors(attempt).stream()
                        .anyMatch(earlier -> earlier.id()
                                .equals(attempt.beats().get(0).before().id()));
        if (!attempt.subStep().roaming()) {
            return strayed ? back(attempt) : Optional.empty();
        }
        return entrance(attempt).or(() -> ancestors(attempt).isEmpty() ? Optional.empty() : back(attempt));
    }

    List<Atlas.Way> path(Goal goal, View from, Predicate<Atlas.Way> usable) {
        // A command for "it" or "the podcast" would find another subject on another screen.
        boolean portable = goal.manner() != Goal.Manner.COMMAND
                || Words.plain(goal.wanted()).contains(" ");
        return atlas.path(
                from,
                place -> goal.named()
                        ? place.controls().stream().anyMatch(control -> Words.same(control.label(), goal.item()))
                        : portable
                                && ((goal.manner() == Goal.Manner.GO && fits(goal, place.name()))
                                        || place.controls().stream().anyMatch(control -> fits(goal, control.label()))),
                usable);
    }

    /** A tab, or a button that leads on, as past a welcome page. */
    private Optional<Move> entrance(Attempt attempt) {
        View view = attempt.view();
        return view.usable()
                .filter(control -> !control.has(Node.Flag.SELECTED) && !avoid.forbids(control))
                .filter(control -> control.role() == Control.Role.TAB
                        || (control.role() == Control.Role.BUTTON && Vocabulary.ONWARD.is(control.label())))
                .filter(control -> control.role() != Control.Role.TAB
                        || attempt.beats().stream()
                                .noneMatch(beat -> beat.label().equals(control.label())))
                .map(control -> Moves.tap(control, view))
                .filter(move ->
                        attempt.beats().stream().noneMatch(beat -> beat.move().equals(move) && !beat.changed()))
                .findFirst();
    }

    private boolean fits(Goal goal, String label) {
        return matcher.score(goal.wanted(), label) >= WORTH_THE_WALK;
    }

    private static Optional<Move> back(Attempt attempt) {
        long backs = attempt.beats().stream()
                .filter(beat -> beat.kind() == ActionKind.BACK && !beat.before().overlay())
                .count();
        return backs < MOST_BACKS ? Optional.of(Moves.of(ActionKind.BACK)) : Optional.empty();
    }

    /** The screens that Back would lead through, as far as the take tells. */
    private static List<View> ancestors(Attempt attempt) {
        List<View> stack = new ArrayList<>();
        for (Beat beat : attempt.take().beats()) {
            String here = beat.after().id();
            if (beat.kind() == ActionKind.RESTART) {
                stack.clear();
            } else if (beat.tapped(Control.Role.TAB) || beat.before().id().equals(here)) {
                continue;
            } else if (!beat.before().overlay() && beat.kind() != ActionKind.BACK && !Vocabulary.UP.is(beat.label())) {
                stack.add(beat.before());
            }
            IntStream.range(0, stack.size())
                    .filter(i -> stack.get(i).id().equals(here) && !beat.after().overlay())
                    .findFirst()
                    .ifPresent(i -> stack.subList(i, stack.size()).clear());
        }
        return stack;
    }
}
