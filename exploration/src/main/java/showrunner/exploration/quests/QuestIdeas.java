package showrunner.exploration.quests;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.agents.orchestrator.AgentResources;
import showrunner.checks.Suspicion;
import showrunner.controls.guard.ActionGuard;
import showrunner.controls.navigation.Navigator;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.graph.Hint;
import showrunner.graph.Knowledge;
import showrunner.graph.OracleQuery;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Thinks of detours from the moves of a story. */
final class QuestIdeas {
    private static final int HINTS = 2;
    private static final int REPORTER_STEPS = 3;
    private static final int WANDER = 3;

    private final Knowledge steps;
    private final Knowledge oracles;
    private final ActionGuard guard;
    private final Random random;

    QuestIdeas(AgentResources resources, ActionGuard guard, Random random) {
        this.steps = resources.stepKnowledge();
        this.oracles = resources.oracleKnowledge();
        this.guard = guard;
        this.random = random;
    }

    /** Those that should leave the view as it is, and so can be taken in the middle of the story. */
    List<Quest> interruptions(View view, int from) {
        boolean upright =
                view.screen().bounds().height() >= view.screen().bounds().width();
        List<Move> turns = Stream.of(ActionKind.LANDSCAPE, ActionKind.PORTRAIT)
                .map(Moves::of)
                .toList();
        // A form that has been filled in has more to lose than an empty one.
        String place = view.id()
                + view.withRole(Control.Role.FIELD)
                        .anyMatch(field -> !field.value().isEmpty());
        return List.of(
                moves(
                        Quest.Kind.INTERRUPTION,
                        "rotate",
                        place,
                        "Turn the phone and back",
                        from,
                        upright ? turns : List.of(turns.get(1), turns.get(0))),
                moves(
                        Quest.Kind.INTERRUPTION,
                        "background",
                        place,
                        "Leave the app and return",
                        from,
                        List.of(Moves.of(ActionKind.BACKGROUND))));
    }

    /** All that could be tried along the story. */
    List<Quest> along(Scenario scenario, List<Transition> story) {
        List<Quest> quests = new ArrayList<>();
        for (int i = 0; i < story.size(); i++) {
            Transition transition = story.get(i);
            if (transition.fatal()
                    || !transition.after().readable()
                    || transition.context().has(ActionContext.Flag.ASIDE)) {
                continue;
            }
            quests.addAll(interruptions(transition.after(), i + 1));
            quests.addAll(strayControls(transition.after(), i + 1, story));
            quests.addAll(transition.kind() == ActionKind.INPUT ? boldInputs(story, i) : disturbed(transition, i));
            boolean endsStep = i + 1 == story.size()
                    || story.get(i + 1).context().step() != transition.context().step();
            if (endsStep && transition.context().step() >= 0) {
                quests.addAll(fromTracker(scenario, transition, i + 1));
            }
        }
        return quests;
    }

    private List<Quest> boldInputs(List<Transition> story, int index) {
        List<String> existing = story.subList(0, index + 1).stream()
                .filter(transition -> !transition.before().overlay())
                .flatMap(transition -> transition.before().rows().stream().map(Control::label))
                .toList();
        return FilledField.at(story, index, guard).stream()
                .flatMap(filled -> new BoldValues(steps)
                        .forField(filled.field(), filled.text(), existing).stream()
                                .map(value -> moves(
                                        Quest.Kind.BOLD_INPUT,
                                        value.idea(),
                                        filled.place(),
                                        "Try a bold input: " + value.idea(),
                                        index,
                                        filled.sending(value.text()))))
                .toList();
    }

    /** The story's own tap again, but twice, with no network, or taken back. */
    private List<Quest> disturbed(Transition transition, int index) {
        Control control = transition.touched();
        if (control == null || !transition.tapped(Control.Role.BUTTON) || !guard.mayTry(control, transition.before())) {
            return List.of();
        }
        String place = transition.before().id() + Suspicion.key(control);
        if (Navigator.harmless(transition.move())
                && !transition.before().id().equals(transition.after().id())) {
            return List.of(moves(
                    Quest.Kind.INTERRUPTION,
                    "back",
                    place,
                    "Go back at once, and come again",
                    index + 1,
                    List.of(Moves.of(ActionKind.BACK), transition.move())));
        }
        return List.of(
                moves(
                        Quest.Kind.DISTURBED_ACTION,
                        "double tap",
                        place,
                        "Tap twice where once would do",
                        index,
                        List.of(Moves.touch(ActionKind.DOUBLE_TAP, control, transition.before()))),
                moves(
                        Quest.Kind.DISTURBED_ACTION,
                        "offline",
                        place,
                        "Do it with no network",
                        index,
                        List.of(Moves.of(Action.of(ActionKind.AIRPLANE_MODE, "on")), transition.move())));
    }

    private List<Quest> strayControls(View view, int from, List<Transition> story) {
        Set<String> told = story.stream().map(Transition::label).collect(Collectors.toSet());
        return strays(view)
                .filter(control -> !told.contains(control.label()))
                .map(control -> new Quest(
                        Quest.Kind.STRAY_CONTROL,
                        Curiosity.tapping(control),
                        view.id(),
                        "Try a control that the story passes by",
                        from,
                        2,
                        detour -> wander(detour, Moves.tap(control, view))))
                .toList();
    }

    /** Goes on at random for as long as each tap opens something. */
    private void wander(Detour detour, Move first) {
        Move move = first;
        for (int i = 0; i < WANDER; i++) {
            String was = detour.view().id();
            if (!detour.make(move) || detour.view().id().equals(was)) {
                return;
            }
            List<Control> next = strays(detour.view()).toList();
            if (next.isEmpty()) {
                return;
            }
            move = Moves.tap(next.get(random.nextInt(next.size())), detour.view());
        }
    }

    private Stream<Control> strays(View view) {
        return view.usable()
                .filter(control -> control.role() != Control.Role.FIELD && control.role() != Control.Role.TAB)
                .filter(control -> control.role() != Control.Role.ITEM
                        || view.overlay()
                        || !control.id().isEmpty()
                        || view.rows().indexOf(control) == 0)
                .filter(control -> !Vocabulary.UP.is(control.label()) && !Vocabulary.DECLINE.is(control.label()))
                .filter(control -> guard.mayTry(control, view));
    }

    private List<Quest> fromTracker(Scenario scenario, Transition transition, int from) {
        List<String> told = scenario.steps().stream().map(Step::text).toList();
        int step = transition.context().step();
        var query = new OracleQuery(
                told.get(step), transition.move().sentence(), transition.after().texts(), told.subList(0, step), HINTS);
        List<Quest> quests = new ArrayList<>();
        for (Hint next : steps.nextSteps(told.get(step), HINTS)) {
            quests.add(told("Do what reporters did next", next, List.of(next.text()), from));
        }
        for (Hint oracle : oracles.oracles(query).ideas()) {
            List<String> way = oracle.preconditions();
            List<String> last = way.subList(Math.max(0, way.size() - REPORTER_STEPS), way.size());
            quests.add(told(
                    "Bring about an oracle, " + Words.quote(oracle.text()),
                    oracle,
                    Stream.concat(last.stream(), Stream.of(told.get(step))).toList(),
                    from));
        }
        return quests.stream().filter(quest -> guard.mayTry(quest.place())).toList();
    }

    private static Quest told(String purpose, Hint hint, List<String> steps, int from) {
        return new Quest(
                Quest.Kind.FROM_THE_TRACKER,
                hint.id(),
                String.join("\n", steps),
                purpose + " ("
                        + String.join(", ", hint.sources().stream().limit(2).toList()) + ")",
                from,
                2 * steps.size(),
                detour -> detour.tell(steps));
    }

    private static Quest moves(Quest.Kind kind, String idea, String place, String purpose, int from, List<Move> moves) {
        return new Quest(kind, idea, place, purpose, from, moves.size(), detour -> detour.make(moves));
    }
}
