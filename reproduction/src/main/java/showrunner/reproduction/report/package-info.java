/**
 * A bug report as a task: the ways to the failure that it tells,
 * and the words in it that hint at the steps it leaves out.
 */
@NullMarked
package showrunner.reproduction.report;

import org.jspecify.annotations.NullMarked;
