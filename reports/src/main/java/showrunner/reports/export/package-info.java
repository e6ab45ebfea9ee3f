/**
 * Runs and findings in the formats of other tools: CI servers, spreadsheets and test runners.
 * Each writer escapes for its own format.
 */
@NullMarked
package showrunner.reports.export;

import org.jspecify.annotations.NullMarked;
