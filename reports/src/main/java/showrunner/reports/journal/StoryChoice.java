package showrunner.reports.journal;

/** Whether a change made a run play a story, and why or why not. */
public record StoryChoice(String id, String scenario, boolean chosen, String why) {}
