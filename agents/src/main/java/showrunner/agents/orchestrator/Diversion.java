package showrunner.agents.orchestrator;

import java.util.Optional;

/** Something that happens between the steps of a story: side quests, or a tester who steps in. */
public interface Diversion {
    Diversion NONE = (session, step) -> {};

    /**
     * Called after each step, the last included. Unless it was the last, the app must be left where the story can go
     * on from.
     */
    void after(PlaySession session, int step);

    /** Words of a tester's to be read together with a step that is about to be planned, or that could not be played. */
    default Optional<String> hint(PlaySession session, int step, boolean stuck) {
        return Optional.empty();
    }
}
