/**
 * The commands that play and judge: run, demo, replay and rejudge,
 * and the flags and base classes that they share with the other commands that make runs.
 */
@NullMarked
package showrunner.cli.play;

import org.jspecify.annotations.NullMarked;
