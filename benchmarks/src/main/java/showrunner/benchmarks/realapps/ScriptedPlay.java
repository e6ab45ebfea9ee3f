package showrunner.benchmarks.realapps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.device.Action;
import showrunner.device.Device;
import showrunner.device.DeviceEvent;
import showrunner.device.Observation;

/**
 * A script as it went, on a clean install.
 *
 * @param seen the first screen, then what followed each move that could be made
 */
record ScriptedPlay(PlayScript script, List<Observation> seen) {
    static ScriptedPlay on(Device device, PlayScript script) {
        return on(device, script, play -> false);
    }

    /** Stops early at a missing control, at a crash, or once it has seen enough. */
    static ScriptedPlay on(Device device, PlayScript script, Predicate<ScriptedPlay> enough) {
        device.reset(true);
        var play = new ScriptedPlay(script, new ArrayList<>(List.of(device.observe())));
        for (String move : script.moves()) {
            Optional<Action> action = ScriptMoves.action(move, play.last().screen());
            if (action.isEmpty() || play.died() || enough.test(play)) {
                break;
            }
            device.perform(action.get());
            play.seen.add(device.observe());
        }
        return play;
    }

    Observation last() {
        return seen.get(seen.size() - 1);
    }

    boolean finished() {
        return seen.size() > script.moves().size();
    }

    boolean died() {
        return Stream.concat(events(DeviceEvent.Kind.CRASH), events(DeviceEvent.Kind.ANR))
                .findAny()
                .isPresent();
    }

    Stream<String> events(DeviceEvent.Kind kind) {
        return seen.stream()
                .flatMap(observation -> observation.events().stream())
                .filter(event -> event.kind() == kind)
                .map(DeviceEvent::text);
    }

    /** The first thing that a user would see to be different from the other play. */
    Optional<String> differenceFrom(ScriptedPlay right) {
        return differences(right)
                .mapToObj(at -> (at == 0
                                ? "at the start"
                                : "after move " + at + ", " + script.moves().get(at - 1)) + ": "
                        + sight(at).against(right.sight(at)))
                .findFirst();
    }

    /** As far as it looks like the other play. Empty if their first screens differ. */
    Optional<ScriptedPlay> whileLike(ScriptedPlay other) {
        int alike = differences(other).findFirst().orElse(Math.min(seen.size(), other.seen.size()));
        return alike == 0
                ? Optional.empty()
                : Optional.of(new ScriptedPlay(
                        new PlayScript(script.moves().subList(0, alike - 1), List.of(), List.of(), script.bug()),
                        seen.subList(0, alike)));
    }

    private IntStream differences(ScriptedPlay right) {
        return IntStream.range(0, Math.min(seen.size(), right.seen.size()))
                .filter(at -> !sight(at).equals(right.sight(at)));
    }

    private Sight sight(int at) {
        return Sight.of(seen.get(at));
    }
}
