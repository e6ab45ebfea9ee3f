/**
 * What reviewers decided, as one text file that a team commits and git merges.
 * Lines are only added and their order does not matter; an undo is one more line.
 */
@NullMarked
package showrunner.reports.verdict;

import org.jspecify.annotations.NullMarked;
