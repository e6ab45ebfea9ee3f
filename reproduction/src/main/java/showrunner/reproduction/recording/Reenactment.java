package showrunner.reproduction.recording;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.device.ActionKind;
import showrunner.execution.Replayer;
import showrunner.execution.Unplayable;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Transition;

/** Plays a trail. Where the app goes another way than its map says, the rest is searched again from there. */
final class Reenactment implements PlayLifecycle.Script {
    private static final int MOST_SURPRISES = 10;

    private final MapPath planned;
    private final Gallery gallery;
    private final Pathfinder pathfinder;
    private final ScreenMap map;
    private final Directions directions;
    private final Set<MapEdge> closed = new HashSet<>();

    /** The place of the first keyframe whose screen has not been passed; null after the last. */
    private @Nullable Integer next;

    Reenactment(MapPath planned, Gallery gallery, Pathfinder pathfinder) {
        this.planned = planned;
        this.gallery = gallery;
        this.pathfinder = pathfinder;
        this.map = gallery.map();
        this.directions = new Directions(map);
        this.next = planned.sighted().firstKey();
    }

    /** Ends well at the trail's last screen, or where the app crashes, which is what such a recording is about. */
    @Override
    public void play(PlaySession session) {
        for (int surprises = 0; surprises <= MOST_SURPRISES; surprises++) {
            Optional<String> here = pass(session);
            Integer keyframe = next;
            if (keyframe == null || crashed(session)) {
                return;
            }
            Optional<MapPath> onwards = here.flatMap(screen -> pathfinder.onwards(screen, planned, keyframe, closed))
                    .filter(trail ->
                            trail.sighted().containsKey(planned.sighted().lastKey()));
            if (onwards.isPresent()) {
                follow(session, onwards.get());
            } else if (session.trace().size() == 0 || !make(session, Moves.of(ActionKind.BACK))) {
                break;
            }
        }
        pass(session);
        if (next != null && !crashed(session)) {
            throw new Unplayable(
                    RunStatus.INCOMPLETE,
                    "Could not reach " + name(planned.end())
                            + ": the app does not go the way that its map says. Bring the map up to date: showrunner explore");
        }
    }

    private void follow(PlaySession session, MapPath trail) {
        skipTo(trail);
        for (MapEdge transition : trail.transitions()) {
            directions.typingBefore(transition).forEach(typing -> make(session, typing));
            Move move = directions.move(transition);
            boolean made = !crashed(session) && make(session, move);
            if (crashed(session)) {
                return;
            }
            skipTo(trail);
            if (!made || !pass(session).equals(Optional.of(transition.to()))) {
                closed.add(transition);
                session.note(
                        Level.INFO,
                        move.sentence() + (made ? " did not lead to " + name(transition.to()) : " was not possible")
                                + ". Looking for another way.");
                return;
            }
        }
    }

    /** Gives up the keyframes to which no way is left. */
    private void skipTo(MapPath trail) {
        next = next == null ? null : trail.sighted().ceilingKey(next);
    }

    /** Ticks off the keyframes that the present screen stands for, and returns that screen. */
    private Optional<String> pass(PlaySession session) {
        Optional<String> here = gallery.recognise(session.view()).map(MapScreen::id);
        while (next != null && here.equals(Optional.ofNullable(planned.sighted().get(next)))) {
            next = planned.sighted().higherKey(next);
        }
        return here;
    }

    private static boolean make(PlaySession session, Move move) {
        ActionContext context = ActionContext.of(Phase.STORY, Event.NONE, "Follow the recording");
        return new Replayer(session.executor()).make(move, context, true);
    }

    private static boolean crashed(PlaySession session) {
        return session.trace().transitions().stream().anyMatch(Transition::fatal);
    }

    private String name(String screen) {
        return Words.quote(map.screen(screen)
                .map(MapScreen::name)
                .filter(name -> !name.isBlank())
                .orElse(screen));
    }
}
