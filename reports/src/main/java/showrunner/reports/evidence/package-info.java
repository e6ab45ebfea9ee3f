/**
 * What journals and findings point at: stored screens, moves and cited knowledge.
 * Paths are relative to the folder of the run or finding, so a workspace can be moved.
 */
@NullMarked
package showrunner.reports.evidence;

import org.jspecify.annotations.NullMarked;
