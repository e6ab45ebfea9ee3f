package showrunner.language.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.language.Polarity;
import showrunner.language.StepAction;

/** Joins or reads anew the actions that only make sense together: "kill and restart", "leave and come back". */
final class Sequels {
    private static final Set<String> CLOSING = Set.of("close", "exit", "quit", "stop");
    private static final Set<String> RETURNING =
            Set.of("come back", "return", "switch back", "go back", "get back", "back", "bring", "resume");
    private static final int MOST_TURNS = 10;

    private Sequels() {}

    static List<StepAction> joined(List<StepAction> actions) {
        List<StepAction> joined = new ArrayList<>();
        for (StepAction action : actions) {
            StepAction last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            ActionKind both = last == null ? null : together(last, action);
            if (last != null && both != null) {
                joined.set(joined.size() - 1, plain(both, last, last.text() + ", " + action.text()));
            } else if (action.verb() == ActionKind.BACK && RETURNING.contains(action.verbWord()) && isAway(joined)) {
                joined.add(plain(ActionKind.LAUNCH, action, action.text()));
            } else if (last != null
                    && isOpenRotation(last)
                    && isOpenRotation(action)
                    && action.text().endsWith("other orientation")) {
                // "Rotate the phone, switch to the other orientation" says one thing twice.
                continue;
            } else if (last != null
                    && isRotation(last)
                    && (action.verbWord().equals("back") || isOpenRotation(action))) {
                joined.add(plain(other(last.verb()), last, action.text()));
            } else if (isRotation(action)
                    && (action.times() > 1 || action.text().contains("back and forth"))) {
                for (int turn = 0; turn < Math.min(MOST_TURNS, Math.max(2, action.times())); turn++) {
                    joined.add(plain(turn % 2 == 0 ? action.verb() : other(action.verb()), action, action.text()));
                }
            } else {
                joined.add(action);
            }
        }
        return List.copyOf(joined);
    }

    private static @Nullable ActionKind together(StepAction first, StepAction second) {
        boolean opens = (second.verb() == ActionKind.LAUNCH
                        && (second.target().isEmpty()
                                || !first.target().isEmpty()
                                || first.verb() != ActionKind.RESTART))
                || (second.alternatives().contains(ActionKind.LAUNCH)
                        && second.target().equals(first.target()));
        boolean closes = CLOSING.contains(first.verbWord())
                && (first.verb() == ActionKind.HOME
                        || (!first.target().isEmpty()
                                && first.target().equals(second.target())
                                && second.verb() != ActionKind.TAP));
        if ((first.verb() == ActionKind.RESTART || closes) && (opens || second.verb() == ActionKind.RESTART)) {
            return ActionKind.RESTART;
        }
        boolean returns = RETURNING.contains(second.verbWord()) && (opens || second.verb() == ActionKind.BACK);
        return first.verb() == ActionKind.HOME && returns ? ActionKind.BACKGROUND : null;
    }

    /** Whether the app was left, and only waited for since. */
    private static boolean isAway(List<StepAction> earlier) {
        return earlier.stream()
                .map(StepAction::verb)
                .filter(verb -> verb != ActionKind.WAIT)
                .reduce((first, second) -> second)
                .equals(Optional.of(ActionKind.HOME));
    }

    private static boolean isRotation(StepAction action) {
        return action.verb() == ActionKind.LANDSCAPE || action.verb() == ActionKind.PORTRAIT;
    }

    private static boolean isOpenRotation(StepAction action) {
        return isRotation(action) && !action.alternatives().isEmpty();
    }

    private static ActionKind other(ActionKind orientation) {
        return orientation == ActionKind.LANDSCAPE ? ActionKind.PORTRAIT : ActionKind.LANDSCAPE;
    }

    private static StepAction plain(ActionKind verb, StepAction source, String text) {
        return new StepAction(verb, "", null, null, "", Polarity.NONE, 1, source.verbWord(), List.of(), text);
    }
}
