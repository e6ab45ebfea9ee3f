package showrunner.agents.planner;

/** Plans the steps of one scenario. */
public interface Planner {
    /**
     * Asked when a step begins, when its sub-steps have been played, and when one of them could not be. It must in the
     * end answer that the step is done or cannot be; the orchestrator bounds how often it asks.
     */
    Plan plan(Situation situation);
}
