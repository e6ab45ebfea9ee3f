package showrunner.trace;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.DeviceEvent;
import showrunner.device.Node;
import showrunner.device.Observation;
import showrunner.device.Point;
import showrunner.reports.evidence.Move;

/**
 * One move and what followed it.
 *
 * @param touched the control that really lay under the touch, whatever was aimed at
 * @param doubt why the move did not do what it was made for; empty if nothing says so
 */
public record Transition(
        ActionContext context,
        Move move,
        @Nullable Control touched,
        View before,
        View after,
        List<View> between,
        List<DeviceEvent> events,
        boolean stable,
        String doubt) {

    public static Transition of(ActionContext context, Move move, View before, Observation seen) {
        Point at = move.action().at();
        return new Transition(
                context,
                move,
                at == null ? null : before.at(at).orElse(null),
                before,
                View.of(seen.screen()),
                seen.between().stream().map(View::of).toList(),
                seen.events(),
                seen.stable(),
                "");
    }

    public Transition doubted(String why) {
        return new Transition(context, move, touched, before, after, between, events, stable, why);
    }

    public boolean verified() {
        return doubt.isEmpty();
    }

    public ActionKind kind() {
        return move.action().kind();
    }

    /** The touched control's label, or empty. */
    public String label() {
        return touched == null ? "" : touched.label();
    }

    public boolean tapped(Control.Role role) {
        return kind() == ActionKind.TAP && touched != null && touched.role() == role;
    }

    public List<String> texts(DeviceEvent.Kind kind) {
        return events.stream()
                .filter(event -> event.kind() == kind)
                .map(DeviceEvent::text)
                .toList();
    }

    /** Whether the app crashed or froze, so that what the screen shows says nothing more. */
    public boolean fatal() {
        return events.stream().anyMatch(event -> event.kind().fatal());
    }

    /** Toasts, and the texts that showed in between but are gone now. */
    public List<String> passingTexts() {
        Set<String> lasting = new HashSet<>(before.texts());
        lasting.addAll(after.texts());
        Stream<String> gone =
                between.stream().flatMap(view -> view.texts().stream()).filter(text -> !lasting.contains(text));
        return Stream.concat(texts(DeviceEvent.Kind.TOAST).stream(), gone)
                .distinct()
                .toList();
    }

    /** Whether anything in the hierarchy or the events, the log aside, shows that the move had an effect. */
    public boolean changed() {
        List<String> was = before.content();
        return !was.equals(after.content())
                || between.stream().anyMatch(view -> !was.equals(view.content()))
                || events.stream().anyMatch(event -> event.kind() != DeviceEvent.Kind.LOG);
    }

    /** Whether a touch landed on nothing that takes one, and did nothing: the Player's slip, and no bug. */
    public boolean missed() {
        return (touched == null || !View.touchable(touched)) && unanswered();
    }

    /** Whether a touch reached an enabled control, and nothing followed: it was played, and the app may be at fault. */
    public boolean ignored() {
        return verified()
                && touched != null
                && touched.role() != Control.Role.FIELD
                && !touched.has(Node.Flag.SELECTED)
                && unanswered();
    }

    private boolean unanswered() {
        return move.action().at() != null
                && before.readable()
                && !changed()
                && between.isEmpty()
                && Arrays.equals(
                        before.screen().screenshot().png(),
                        after.screen().screenshot().png());
    }

    Transition faded() {
        return new Transition(
                context,
                move,
                touched,
                before.faded(),
                after.faded(),
                between.stream().map(View::faded).toList(),
                events,
                stable,
                doubt);
    }
}
