package showrunner.reproduction.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.device.Screenshot;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.vision.matching.ScreenMatch;
import showrunner.vision.recording.Keyframe;

/** A recording laid over the app map: what each keyframe shows, and the path from launch through those screens. */
public final class RecordingMatch {
    private final List<Keyframe> keyframes;
    private final ScreenMap map;
    private final PictureIndex index;
    private final List<List<ScreenMatch>> matches;
    private final KeyframeAligner aligner;
    private final @Nullable MapPath path;

    public RecordingMatch(List<Keyframe> keyframes, PictureIndex index) {
        this.keyframes = keyframes;
        this.index = index;
        map = index.map();
        matches = index.match(keyframes);
        aligner = new KeyframeAligner(map, keyframes, matches);
        path = aligner.fromLaunch().orElse(null);
    }

    /**
     * A keyframe beside its screen: the one on the path, or else the most alike.
     *
     * @param screen null if it is like none
     */
    public record Panel(Keyframe keyframe, @Nullable MapScreen screen, double score, boolean onTrail) {}

    public Optional<MapPath> path() {
        return Optional.ofNullable(path);
    }

    public List<Panel> panels() {
        List<MapScreen> screens = map.screens();
        List<Panel> panels = new ArrayList<>();
        for (int place = 0; place < keyframes.size(); place++) {
            Keyframe keyframe = keyframes.get(place);
            String taken = path == null ? null : path.sighted().get(place);
            panels.add(matches.get(place).stream()
                    .filter(match ->
                            taken == null || screens.get(match.screen()).id().equals(taken))
                    .findFirst()
                    .map(match -> new Panel(keyframe, screens.get(match.screen()), match.score(), taken != null))
                    .orElse(new Panel(keyframe, null, 0, false)));
        }
        return panels;
    }

    /** From the launch on; none without a path. */
    public List<Move> moves() {
        return path().map(new EdgeMoves(map)::along).orElse(List.of());
    }

    /** What the path leaves out of the recording, or why there is none; empty if it holds every keyframe. */
    public Optional<String> shortfall() {
        if (path == null) {
            return Optional.of(
                    matches.stream().allMatch(List::isEmpty)
                            ? "The recording matches nothing in the app map. Is it of another app, or of a part that the map lacks?"
                            : "The app map knows no way from the launch to the recording's screens. Explore further: showrunner explore");
        }
        List<String> left = panels().stream()
                .filter(panel -> !panel.onTrail())
                .map(panel -> Integer.toString(panel.keyframe().number()))
                .toList();
        return left.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "The path leaves out " + (left.size() == 1 ? "frame " : "frames ") + String.join(", ", left)
                                + ": not in the app map, out of its reach, or shown only in passing.");
    }

    /** Puts each keyframe beside its screen in the run's report. */
    void journal(Journal journal) {
        for (Panel panel : panels()) {
            Optional<MapScreen> screen = Optional.ofNullable(panel.screen());
            journal.append(new Event.Matched(
                    Event.NONE,
                    panel.keyframe().number(),
                    journal.store(Screenshot.of(panel.keyframe().picture())),
                    screen.flatMap(PictureIndex::picture)
                            .map(Screenshot::of)
                            .map(journal::store)
                            .orElse(null),
                    screen.map(found -> (found.name().isBlank() ? found.id() : found.name())
                                    + (panel.onTrail() ? "" : " (not on the path)"))
                            .orElse(""),
                    panel.score()));
        }
        shortfall().ifPresent(text -> journal.append(new Event.Noted(Event.NONE, Level.WARNING, text)));
    }

    /** Plays the path, once; empty without one. */
    public Optional<PlayLifecycle.Script> script() {
        return path().map(planned -> new PathPlayback(planned, index, aligner));
    }
}
