package showrunner.reports.journal;

/**
 * Changed code that no story reaches.
 *
 * @param story the file of the story that a model wrote for it; otherwise empty
 */
public record UnreachedCode(String path, int line, String name, String story) {}
