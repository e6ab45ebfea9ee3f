package showrunner.agents;

/** The parts that a model can play. */
public enum Agent {
    PLANNER,
    PLAYER,
    DETECTOR
}
