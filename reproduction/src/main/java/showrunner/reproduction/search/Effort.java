package showrunner.reproduction.search;

/**
 * What a search has cost. Shrinking and confirming its result are not counted.
 *
 * @param episodes each began with a restart of the app
 * @param screens the different ones that it saw
 */
public record Effort(int actions, int episodes, int screens) {}
