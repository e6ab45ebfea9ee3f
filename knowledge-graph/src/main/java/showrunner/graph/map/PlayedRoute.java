package showrunner.graph.map;

import java.util.List;

/**
 * Actions that were played one after the other from a fresh start, and ended on a screen. Unlike a path through the
 * map, it holds what had to be done on the way for the screen to be reachable.
 *
 * @param appVersion of the app that it was played on
 */
public record PlayedRoute(String appVersion, List<Leg> legs) {
    /**
     * @param sentence the action as a step of a story
     * @param from the id of the screen that it was made on
     */
    public record Leg(String sentence, String from) {}

    public PlayedRoute {
        legs = List.copyOf(legs);
    }

    /** The shorter one, unless the app has changed: then the later, since the earlier may no longer play. */
    PlayedRoute orLater(PlayedRoute later) {
        return appVersion.equals(later.appVersion) && legs.size() < later.legs.size() ? this : later;
    }
}
