/**
 * The command line: the entry point, the options that commands share, and the configuration.
 * Commands live in packages below this one, and only wire other modules together.
 */
@NullMarked
package showrunner.cli;

import org.jspecify.annotations.NullMarked;
