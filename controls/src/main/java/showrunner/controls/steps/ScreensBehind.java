package showrunner.controls.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.Vocabulary;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** The screens that Back would lead through, as far as a trace tells. */
final class ScreensBehind {
    private ScreensBehind() {}

    /** The first is the one that the app started on. */
    static List<View> of(Trace trace) {
        List<View> stack = new ArrayList<>();
        View page = null;
        for (Transition transition : trace.transitions()) {
            page = transition.before().overlay() ? page : transition.before();
            View here = transition.after();
            if (transition.kind() == ActionKind.RESTART) {
                stack.clear();
            } else if (page != null && !here.overlay() && !page.id().equals(here.id())) {
                boolean returned = transition.kind() == ActionKind.BACK || Vocabulary.UP.is(transition.label());
                // A list that has gained its first row has another id, but is the same activity.
                View left = page;
                OptionalInt known = IntStream.range(0, stack.size())
                        .filter(i -> stack.get(i).id().equals(here.id())
                                || (sameActivity(stack.get(i), here) && !sameActivity(left, here)))
                        .reduce((first, second) -> second);
                if (known.isPresent()) {
                    stack.subList(known.getAsInt(), stack.size()).clear();
                } else if (returned && !stack.isEmpty()) {
                    stack.remove(stack.size() - 1);
                } else if (!returned
                        && !transition.tapped(Control.Role.TAB)
                        && transition.move().control() != null) {
                    stack.add(page);
                }
            }
        }
        return stack;
    }

    private static boolean sameActivity(View one, View other) {
        return one.screen().activity().equals(other.screen().activity());
    }
}
