package showrunner.agents.player;

/** Chooses moves. It never makes them: the orchestrator does, and asks again until the sub-step is done. */
public interface Player {
    Choice choose(Attempt attempt);
}
