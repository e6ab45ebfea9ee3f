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

/** Plays a path. Where the app goes another way than its map says, the rest is searched again from there. */
final class PathPlayback implements PlayLifecycle.Script {
    private static final int MOST_SURPRISES = 10;

    private final MapPath planned;
    private final PictureIndex index;
    private final KeyframeAligner aligner;
    private final ScreenMap map;
    private final EdgeMoves edgeMoves;
    private final TapsInPlace taps;
    private final Set<MapEdge> closed = new HashSet<>();

    /** The place of the first keyframe whose screen has not been passed; null after the last. */
    private @Nullable Integer next;

    PathPlayback(MapPath planned, PictureIndex index, KeyframeAligner aligner) {
        this.planned = planned;
        this.index = index;
        this.aligner = aligner;
        this.map = index.map();
        this.edgeMoves = new EdgeMoves(map);
        this.taps = new TapsInPlace(map, planned);
        this.next = planned.sighted().firstKey();
    }

    /** Ends well at the path's last screen, or where the app crashes, which is what such a recording is about. */
    @Override
    public void play(PlaySession session) {
        for (int surprises = 0; surprises <= MOST_SURPRISES; surprises++) {
            Optional<String> here = pass(session);
            Integer keyframe = next;
            if (keyframe == null || crashed(session)) {
                return;
            }
            Optional<MapPath> onwards = here.flatMap(screen -> aligner.onwards(screen, planned, keyframe, closed))
                    .filter(path -> path.sighted().containsKey(planned.sighted().lastKey()));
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

    private void follow(PlaySession session, MapPath path) {
        skipTo(path);
        for (MapEdge transition : path.transitions()) {
            taps.takeBefore(transition).ifPresent(tap -> make(session, tap));
            edgeMoves.typingBefore(transition).forEach(typing -> make(session, typing));
            Move move = edgeMoves.move(transition);
            boolean made = !crashed(session) && make(session, move);
            if (crashed(session)) {
                return;
            }
            skipTo(path);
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
    private void skipTo(MapPath path) {
        next = next == null ? null : path.sighted().ceilingKey(next);
    }

    /** Ticks off the keyframes that the present screen stands for, and returns that screen. */
    private Optional<String> pass(PlaySession session) {
        Optional<String> here = index.recognise(session.view()).map(MapScreen::id);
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
