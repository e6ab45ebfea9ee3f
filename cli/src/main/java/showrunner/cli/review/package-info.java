/**
 * The commands of a reviewer: the review page, findings in a terminal, and old runs.
 * They read the flags and print; the work is the review and reports modules'.
 */
@NullMarked
package showrunner.cli.review;

import org.jspecify.annotations.NullMarked;
