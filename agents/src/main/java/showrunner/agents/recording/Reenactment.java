package showrunner.agents.recording;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.Curtain;
import showrunner.agents.orchestrator.Performance;
import showrunner.agents.orchestrator.Unplayable;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Retrace;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;

/** Plays a trail. Where the app goes another way than its map says, the rest is searched again from there. */
final class Reenactment implements Curtain.Script {
    private static final int MOST_SURPRISES = 10;

    private final Trail planned;
    private final Gallery gallery;
    private final Pathfinder pathfinder;
    private final ScreenMap map;
    private final Directions directions;
    private final Set<MapEdge> closed = new HashSet<>();

    /** The place of the first keyframe whose screen has not been passed; null after the last. */
    private @Nullable Integer next;

    Reenactment(Trail planned, Gallery gallery, Pathfinder pathfinder) {
        this.planned = planned;
        this.gallery = gallery;
        this.pathfinder = pathfinder;
        this.map = gallery.map();
        this.directions = new Directions(map);
        this.next = planned.sighted().firstKey();
    }

    /** Ends well at the trail's last screen, or where the app crashes, which is what such a recording is about. */
    @Override
    public void play(Performance performance) {
        for (int surprises = 0; surprises <= MOST_SURPRISES; surprises++) {
            Optional<String> here = pass(performance);
            Integer keyframe = next;
            if (keyframe == null || crashed(performance)) {
                return;
            }
            Optional<Trail> onwards = here.flatMap(screen -> pathfinder.onwards(screen, planned, keyframe, closed))
                    .filter(trail ->
                            trail.sighted().containsKey(planned.sighted().lastKey()));
            if (onwards.isPresent()) {
                follow(performance, onwards.get());
            } else if (performance.take().size() == 0 || !make(performance, Moves.of(ActionKind.BACK))) {
                break;
            }
        }
        pass(performance);
        if (next != null && !crashed(performance)) {
            throw new Unplayable(
                    RunStatus.INCOMPLETE,
                    "Could not reach " + name(planned.end())
                            + ": the app does not go the way that its map says. Bring the map up to date: showrunner explore");
        }
    }

    private void follow(Performance performance, Trail trail) {
        skipTo(trail);
        for (MapEdge transition : trail.transitions()) {
            directions.typingBefore(transition).forEach(typing -> make(performance, typing));
            Move move = directions.move(transition);
            boolean made = !crashed(performance) && make(performance, move);
            if (crashed(performance)) {
                return;
            }
            skipTo(trail);
            if (!made || !pass(performance).equals(Optional.of(transition.to()))) {
                closed.add(transition);
                performance.note(
                        Level.INFO,
                        move.sentence() + (made ? " did not lead to " + name(transition.to()) : " was not possible")
                                + ". Looking for another way.");
                return;
            }
        }
    }

    /** Gives up the keyframes to which no way is left. */
    private void skipTo(Trail trail) {
        next = next == null ? null : trail.sighted().ceilingKey(next);
    }

    /** Ticks off the keyframes that the present screen stands for, and returns that screen. */
    private Optional<String> pass(Performance performance) {
        Optional<String> here = gallery.recognise(performance.view()).map(MapScreen::id);
        while (next != null && here.equals(Optional.ofNullable(planned.sighted().get(next)))) {
            next = planned.sighted().higherKey(next);
        }
        return here;
    }

    private static boolean make(Performance performance, Move move) {
        Cue cue = Cue.of(Phase.STORY, Event.NONE, "Follow the recording");
        return new Retrace(
                        performance.venue().stage(),
                        (aimed, own) -> performance.act(aimed, own.allows(Cue.Leeway.ASIDE) ? own : cue))
                .make(move, true);
    }

    private static boolean crashed(Performance performance) {
        return performance.take().beats().stream().anyMatch(Beat::fatal);
    }

    private String name(String screen) {
        return Words.quote(map.screen(screen)
                .map(MapScreen::name)
                .filter(name -> !name.isBlank())
                .orElse(screen));
    }
}
