/** The commands that work on scenario files. */
@NullMarked
package showrunner.cli.scenario;

import org.jspecify.annotations.NullMarked;
