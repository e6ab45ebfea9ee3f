package showrunner.benchmarks.recording;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import showrunner.agents.OpenRun;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.device.ActionKind;
import showrunner.execution.Replayer;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.evidence.Move;
import showrunner.reproduction.recording.EdgeMoves;
import showrunner.reproduction.recording.PictureIndex;
import showrunner.reproduction.recording.RecordingMatch;
import showrunner.scenarios.Scenario;
import showrunner.trace.Moves;
import showrunner.trace.View;
import showrunner.vision.recording.Recordings;

/**
 * Films random walks on the embedded device, from somewhere in their first half, and replays each film from the launch.
 * Arguments: an APK, a workspace, and the number of walks. The GIFs stay in the run's folder.
 */
public final class Replays {
    private static final int FEWEST_ACTIONS = 4;
    private static final int MOST_ACTIONS = 9;

    private final Random random = new Random(1);
    private final OpenRun openRun;
    private final PlayLifecycle device;
    private final ScreenMap map;
    private final PictureIndex index;
    private int keyframes;
    private int onTrail;

    private Replays(OpenRun openRun) {
        this.openRun = openRun;
        this.device = openRun.firstDevice();
        this.map = offRecord(session -> new Wanderer(session, random).map());
        this.index = new PictureIndex(map);
    }

    public static void main(String[] arguments) {
        var options = new Options(Path.of(arguments[1]))
                .device("embedded", arguments[0])
                .graph(null)
                .shrinkActions(0)
                .seed(1);
        new Showrunner(options)
                .produce("benchmark", openRun -> new Replays(openRun).measure(Integer.parseInt(arguments[2])));
    }

    private void measure(int walks) {
        int made = 0;
        int right = 0;
        for (int attempt = 0; made < walks && attempt < 4 * walks; attempt++) {
            List<View> walk = offRecord(this::walk);
            if (walk.size() > FEWEST_ACTIONS) {
                right += replays(walk.subList(1 + random.nextInt(walk.size() / 2), walk.size()), ++made) ? 1 : 0;
            }
        }
        System.out.printf(
                "%d of %d recordings replay to the right screen. The map has %d screens. %d of %d keyframes lie on the paths.%n",
                right, made, map.screens().size(), onTrail, keyframes);
    }

    private <T> T offRecord(Function<PlaySession, T> wandering) {
        List<T> result = new ArrayList<>();
        device.perform(Scenario.of("wander", "Wander", List.of()), session -> result.add(wandering.apply(session)));
        return result.get(0);
    }

    /** Goes back or takes an action that the map knows, at random, and ends early where the app leaves the map. */
    private List<View> walk(PlaySession session) {
        List<View> views = new ArrayList<>(List.of(session.view()));
        var directions = new EdgeMoves(map);
        for (int left = FEWEST_ACTIONS + random.nextInt(MOST_ACTIONS - FEWEST_ACTIONS + 1); left > 0; left--) {
            List<Move> known = map.from(session.view().id()).stream()
                    .filter(transition -> !transition.to().equals(transition.from()))
                    .map(directions::move)
                    .flatMap(move -> Moves.again(move, session.view()).stream())
                    .toList();
            List<Move> open = new ArrayList<>(known);
            if (!map.starts().contains(session.view().id())) {
                open.add(Moves.of(ActionKind.BACK));
            }
            if (open.isEmpty()
                    || !new Replayer(session.executor())
                            .make(open.get(random.nextInt(open.size())), Replayer.OFF_RECORD, false)
                    || session.trace().last().fatal()
                    || map.screen(session.view().id()).isEmpty()) {
                break;
            }
            views.add(session.view());
        }
        return views;
    }

    private boolean replays(List<View> filmed, int number) {
        Path gif = openRun.runContext().journal().folder().resolve("walk-" + number + ".gif");
        try {
            new Film(random)
                    .write(
                            filmed.stream()
                                    .map(view -> view.screen().screenshot().image())
                                    .toList(),
                            gif);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var board = new RecordingMatch(Recordings.keyframes(gif, System.err::println), index);
        keyframes += board.panels().size();
        onTrail += (int)
                board.panels().stream().filter(RecordingMatch.Panel::onTrail).count();
        List<View> reached = new ArrayList<>();
        board.script()
                .ifPresent(script ->
                        device.perform(Scenario.of("walk-" + number, "Walk " + number, List.of()), session -> {
                            script.play(session);
                            reached.add(session.view());
                        }));
        boolean right = reached.stream()
                .anyMatch(view -> view.id().equals(filmed.get(filmed.size() - 1).id()));
        System.out.printf(
                "%d: %s%n  filmed  %s%n  matched %s%n  reached %s%n",
                number,
                right ? "right" : "WRONG",
                filmed.stream().map(Replays::name).toList(),
                board.panels().stream().map(Replays::name).toList(),
                reached.stream().map(Replays::name).toList());
        return right;
    }

    private static String name(View view) {
        return view.name() + " " + view.id().substring(0, 3);
    }

    private static String name(RecordingMatch.Panel panel) {
        MapScreen screen = panel.screen();
        return screen == null
                ? "nothing"
                : String.format(
                        Locale.ROOT,
                        "%s %.3s %.2f%s",
                        screen.name(),
                        screen.id(),
                        panel.score(),
                        panel.onTrail() ? "" : " (left out)");
    }
}
