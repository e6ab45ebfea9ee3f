package showrunner.prompts;

/** A usable answer, and what it took to get it, the unusable ones before it included. */
public record Answer<T>(T value, Usage usage) {}
