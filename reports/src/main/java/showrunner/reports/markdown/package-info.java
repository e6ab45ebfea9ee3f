/**
 * Markdown for people: a bug report for each finding, and a summary for a CI job's page.
 * Text from apps, trackers and models stays text, and mentions nobody.
 */
@NullMarked
package showrunner.reports.markdown;

import org.jspecify.annotations.NullMarked;
