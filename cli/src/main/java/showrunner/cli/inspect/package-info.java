/** The command that finds display issues in screenshots. */
@NullMarked
package showrunner.cli.inspect;

import org.jspecify.annotations.NullMarked;
