package showrunner.reports.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import showrunner.device.ActionKind;
import showrunner.device.ControlRef;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.Gesture;
import showrunner.reports.evidence.Move;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Dossier;
import showrunner.reports.storage.BadRequestException;

/**
 * One move of a finding, ready for a test that will run on a screen of another size.
 *
 * @param gesture in percent of the screen's width and height
 * @param erased how many characters the field held that an input replaces; 0 if that is not known
 */
record ExportedMove(Move move, Optional<Locator> locator, Optional<Gesture> gesture, int erased) {
    static List<ExportedMove> of(Dossier dossier) {
        List<Frame> film = dossier.finding().film();
        if (film.isEmpty() || dossier.finding().app().isEmpty()) {
            throw new BadRequestException("the finding " + dossier.finding().id()
                    + " was not seen on a device, so it has no test to export.");
        }
        List<ExportedMove> cues = new ArrayList<>();
        int next = 0;
        for (Move move : dossier.finding().moves()) {
            // The film may also hold moves that shrinking has dropped.
            int found = film.subList(next, film.size()).stream()
                    .map(Frame::move)
                    .toList()
                    .indexOf(move);
            ScreenRef screen = film.get(found < 0 ? 0 : next + found).screen();
            List<Node> nodes = found < 0 || dossier.screens().picture(screen).isEmpty()
                    ? List.of()
                    : dossier.screens().load(screen).nodes().toList();
            next += found + 1;
            cues.add(of(move, screen, nodes));
        }
        return cues;
    }

    /** @param nodes of the screen that the move was made on; none if they were not kept */
    static ExportedMove of(Move move, ScreenRef screen, List<Node> nodes) {
        return new ExportedMove(
                move,
                Locator.of(move, nodes),
                Gesture.of(move, screen)
                        .map(path -> new Gesture(percent(path.from(), screen), percent(path.to(), screen))),
                erased(move, nodes));
    }

    ActionKind kind() {
        return move.action().kind();
    }

    String value() {
        return Objects.requireNonNullElse(move.action().value(), "");
    }

    boolean on() {
        return value().equals("on");
    }

    long millis() {
        return value().matches("\\d{1,9}") ? Long.parseLong(value()) : 1000;
    }

    /** Whether it says where to touch; an input that does not goes to the focused field. */
    boolean aimed() {
        return locator.isPresent() || gesture.isPresent();
    }

    boolean answersPermissionPrompt() {
        ControlRef control = move.control();
        return control != null && Locator.isOfPermissionPrompt(control);
    }

    Gesture path() {
        return gesture.orElse(new Gesture(new Point(50, 50), new Point(50, 50)));
    }

    private static int erased(Move move, List<Node> nodes) {
        Point at = move.action().at();
        return nodes.stream()
                .filter(node -> node.has(Node.Flag.EDITABLE) && !node.text().equals(node.hint()))
                .filter(node ->
                        at == null ? node.has(Node.Flag.FOCUSED) : node.bounds().contains(at))
                .mapToInt(node -> node.text().length())
                .max()
                .orElse(0);
    }

    private static Point percent(Point point, ScreenRef screen) {
        return new Point(percent(point.x(), screen.width()), percent(point.y(), screen.height()));
    }

    private static int percent(int part, int whole) {
        return Math.max(0, Math.min(99, Math.round(100f * part / Math.max(1, whole))));
    }
}
