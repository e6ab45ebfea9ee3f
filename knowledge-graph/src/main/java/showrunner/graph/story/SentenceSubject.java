package showrunner.graph.story;

import java.util.List;

/**
 * What a sentence is about.
 *
 * @param terms stems in order, each once, with one spelling for all names of a thing
 */
public record SentenceSubject(List<String> terms, boolean negated) {}
