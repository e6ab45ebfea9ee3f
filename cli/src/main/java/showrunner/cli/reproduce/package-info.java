/**
 * The command that reproduces a bug,
 * from its written report or from a screen recording.
 */
@NullMarked
package showrunner.cli.reproduce;

import org.jspecify.annotations.NullMarked;
