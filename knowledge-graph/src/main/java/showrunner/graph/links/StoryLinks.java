package showrunner.graph.links;

import java.util.List;
import java.util.Map;

/**
 * What a story reached in its latest play.
 *
 * @param wording a fingerprint of the story as it was written then
 * @param complete whether it was played to its end
 * @param sources a fingerprint of each source file that it ran, by path; none if the run had no source
 */
public record StoryLinks(
        String id,
        String name,
        String wording,
        boolean complete,
        Basis basis,
        List<StepLinks> steps,
        Map<String, String> sources) {
    /** How the links are known. */
    public enum Basis {
        /** The device recorded each method. */
        RECORDED,
        /** Likewise in a shrunk build, in which the optimiser may have done away with a method. */
        RETRACED,
        /** Only the screens and stack traces tell. */
        INFERRED
    }
}
