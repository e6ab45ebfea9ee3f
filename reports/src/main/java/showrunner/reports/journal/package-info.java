/**
 * The journal is the single record of a run: events appended as JSON Lines, screens beside it.
 * Progress, reports and the review page are all read from it.
 */
@NullMarked
package showrunner.reports.journal;

import org.jspecify.annotations.NullMarked;
