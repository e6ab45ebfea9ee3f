package showrunner.links.suspects;

import showrunner.links.source.SourceFile;

/**
 * One reason to suspect a place.
 *
 * @param line 0 if it is about the whole file
 * @param method the name of the method that ran there; empty if the clue does not come from running code
 */
record Clue(Sign sign, SourceFile file, int line, String method, double weight, String why) {
    /** What sort of reason it is. Of each sort, only the strongest counts for a place. The surest line comes first. */
    enum Sign {
        FRAME,
        CHANGE,
        BRANCH,
        RARITY,
        NAME,
        SCREEN
    }
}
