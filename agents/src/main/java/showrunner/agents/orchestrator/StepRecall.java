package showrunner.agents.orchestrator;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.device.Control;
import showrunner.device.SystemPrompts;
import showrunner.execution.Replayer;
import showrunner.language.Words;
import showrunner.trace.ActionContext;
import showrunner.trace.Transition;

/** Plays a step as an earlier run did, for as long as the app answers as it did then. */
final class StepRecall {
    private final PlaySession session;

    StepRecall(PlaySession session) {
        this.session = session;
    }

    /** False if the agents must take over. */
    boolean play(RememberedPlay.Part part, ActionContext context) {
        List<RememberedPlay.Remembered> moves = part.moves();
        // A step that needed no action was done on the evidence of its screen, which must be looked at again.
        if (moves.isEmpty() || (!session.device().wipes() && switches(moves))) {
            return false;
        }
        int next = 0;
        while (next < moves.size()) {
            // A pop-up that showed last time may not show now: go on from the first move that fits this screen.
            OptionalInt fitting = IntStream.range(next, moves.size())
                    .filter(i -> moves.get(i).screenId().equals(session.view().id()))
                    .findFirst();
            if (fitting.isEmpty()) {
                return next > 0 && endedAsBefore(moves);
            }
            if (!make(moves.get(fitting.getAsInt()), context, false)) {
                return false;
            }
            next = fitting.getAsInt() + 1;
        }
        // A dialog that was not there last time is for the agents to answer.
        return !session.view().overlay() || endedAsBefore(moves);
    }

    private boolean make(RememberedPlay.Remembered known, ActionContext context, boolean again) {
        int start = session.trace().size();
        ActionContext recalling =
                context.intending(known.intent()).with(known.flags()).with(ActionContext.Flag.REMEMBERED);
        boolean made = new Replayer(session.executor()).make(known.move(), recalling, false);
        Optional<Transition> seen = session.trace().since(start).stream()
                .filter(transition -> transition.context().has(ActionContext.Flag.REMEMBERED))
                .findFirst();
        boolean prompted = seen.filter(
                        now -> SystemPrompts.isPermissionPrompt(now.after().screen()))
                .isPresent();
        if (prompted && !seen.orElseThrow().verified() && !again) {
            // The prompt, answered by now, hid the move's effect. It is the move after it that was remembered.
            return make(known, context, true);
        }
        seen.filter(now -> !prompted && !now.fatal() && !now.after().id().equals(known.nextScreenId()))
                .ifPresent(now -> session.detection()
                        .remark(known.move().sentence() + " led to the screen " + Words.quote(known.nextScreenName())
                                + " in an earlier run, and now leads to another: "
                                + Words.quote(now.after().name()) + "."));
        return made && seen.filter(now -> !now.verified()).isEmpty();
    }

    private boolean endedAsBefore(List<RememberedPlay.Remembered> moves) {
        return moves.get(moves.size() - 1).nextScreenId().equals(session.view().id());
    }

    /** Where the app's data is not wiped, a switch is as the last run left it: a tap may now undo the step. */
    private static boolean switches(List<RememberedPlay.Remembered> moves) {
        return moves.stream()
                .flatMap(known -> Stream.ofNullable(known.move().control()))
                .anyMatch(control -> control.role() == Control.Role.TOGGLE);
    }
}
