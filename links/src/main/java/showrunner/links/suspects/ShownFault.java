package showrunner.links.suspects;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.Bounds;
import showrunner.device.DeviceEvent;
import showrunner.device.Node;
import showrunner.graph.links.StepLinks;
import showrunner.links.recording.PlayLinks;
import showrunner.links.source.SourcePart;
import showrunner.links.source.SourcePlace;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Difference;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;
import showrunner.reports.text.Plain;

/**
 * A finding or a difference, as far as it tells where to look.
 *
 * @param action the number of the action after which it showed; 0 for the app's start
 * @param trace its stack trace, or empty
 * @param ids the resource ids of the views at fault
 * @param words the texts at fault
 */
record ShownFault(PlayLinks play, int action, String trace, List<String> ids, List<String> words, boolean display) {
    private static final double DECAY = 0.6;
    private static final double LEAST_WEIGHT = 0.2;
    private static final double SAME_STEP = 0.8;
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]++)\"");

    static ShownFault of(Finding finding, PlayLinks play, Run run) {
        Bounds mark = finding.mark();
        List<Node> marked = finding.film().stream()
                .skip(Math.max(0, finding.film().size() - 1))
                .flatMap(frame -> run.screen(frame.screen()).nodes())
                .filter(node -> mark != null && node.bounds().area() > 0 && mark.contains(node.bounds()))
                .toList();
        return new ShownFault(
                play,
                finding.action(),
                Objects.requireNonNullElse(finding.crash(), ""),
                marked.stream()
                        .map(node -> node.id().substring(node.id().indexOf('/') + 1))
                        .filter(id -> !id.isEmpty())
                        .toList(),
                Stream.concat(marked.stream().map(Node::text), quoted(finding.actual()))
                        .filter(text -> !text.isBlank())
                        .distinct()
                        .toList(),
                finding.kind() == Finding.Kind.DISPLAY);
    }

    static ShownFault of(Difference difference, PlayLinks play) {
        List<Event.Acted> actions = play.play().actions().stream()
                .filter(acted -> acted.step() <= difference.step())
                .toList();
        String trace = actions.stream()
                .filter(acted -> acted.step() == difference.step())
                .flatMap(acted -> acted.events().stream())
                .filter(event -> event.kind() == DeviceEvent.Kind.CRASH || event.kind() == DeviceEvent.Kind.ANR)
                .map(DeviceEvent::text)
                .findFirst()
                .orElse("");
        List<String> words = Stream.concat(difference.after().stream(), difference.before().stream())
                .flatMap(ShownFault::quoted)
                .distinct()
                .toList();
        return new ShownFault(
                play, actions.isEmpty() ? 0 : actions.get(actions.size() - 1).number(), trace, List.of(), words, false);
    }

    /** The actions that may have caused it, by number. */
    SortedMap<Integer, StepLinks> window() {
        return play.byAction().headMap(action + 1);
    }

    StepLinks last() {
        return Objects.requireNonNull(window().get(window().lastKey()));
    }

    Optional<Event.Acted> acted(int number) {
        return play.play().actions().stream()
                .filter(acted -> acted.number() == number)
                .findFirst();
    }

    /** 1 for the action that showed it, and less for each one before: a cause may show only later. */
    double weight(int number) {
        StepLinks earlier = window().get(number);
        boolean sameStep = earlier != null && earlier.step() >= 0 && earlier.step() == last().step();
        return Math.max(sameStep ? SAME_STEP : LEAST_WEIGHT, Math.pow(DECAY, action - number));
    }

    /** Such as "the failing action" or {@code the earlier action Tap "Save"}. */
    String name(int number) {
        if (number == action && number > 0) {
            return "the failing action";
        }
        return acted(number)
                .map(acted -> "an earlier action (" + Plain.line(acted.move().sentence(), 60) + ")")
                .orElse("the app's start");
    }

    /** The weight of the latest action that ran the part, or any of its file if it is no method; 0 if none did. */
    double nearness(SourcePlace place) {
        return window().entrySet().stream()
                .filter(action -> action.getValue().methods().stream()
                        .anyMatch(run -> place.file().holds(run)
                                && (place.part().kind() != SourcePart.Kind.METHOD
                                        || place.part().ranAs(run))))
                .mapToDouble(action -> weight(action.getKey()))
                .max()
                .orElse(0);
    }

    private static Stream<String> quoted(String text) {
        return QUOTED.matcher(text).results().map(found -> found.group(1));
    }
}
