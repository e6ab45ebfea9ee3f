package showrunner.graph.map;

import java.util.Collection;

/** The stored map of an app's screens. Safe for many threads and many commands. */
public interface AppMap {
    ScreenMap read();

    /** Adds what is new, wholly or not at all. A transition may lead to a screen that is already stored. */
    void merge(Collection<MapScreen> screens, Collection<MapEdge> transitions);
}
