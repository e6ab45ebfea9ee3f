package showrunner.graph.retrieval;

/**
 * A step of the graph that fits a text.
 *
 * @param fit from 0.95 when it means the same; above 0.6 when it is about the same thing
 */
record StepMatch(String id, double fit) {}
