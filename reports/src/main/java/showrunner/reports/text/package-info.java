/**
 * Runs and findings in words: live progress, and the wording that all reports share.
 * Text from apps, trackers and models passes through here before a terminal sees it.
 */
@NullMarked
package showrunner.reports.text;

import org.jspecify.annotations.NullMarked;
