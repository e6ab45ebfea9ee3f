/**
 * The HTML report of a run: one file, pictures included, that opens from disk and asks nothing of the network.
 * The templates are in src/main/jte, and escape whatever they are given.
 */
@NullMarked
package showrunner.reports.html;

import org.jspecify.annotations.NullMarked;
