package showrunner.links.selection;

import showrunner.device.MethodRun;
import showrunner.links.source.SourcePlace;

/**
 * Code that a story must run for a change to matter to it.
 *
 * @param whole whether any code of the file counts, and not the part alone
 * @param distance 0 for the changed part itself, and one more for each use that leads from it to here
 */
record AffectedCode(SourcePlace place, boolean whole, int distance) {
    boolean includes(MethodRun run) {
        return place.file().holds(run) && (whole || place.part().ranAs(run));
    }
}
