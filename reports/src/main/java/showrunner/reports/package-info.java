/**
 * A workspace holds the runs, findings and verdicts of one app.
 * This package opens it, and turns a run into its result, its exit code and its reports.
 */
@NullMarked
package showrunner.reports;

import org.jspecify.annotations.NullMarked;
