/**
 * The part of {@code showrunner reproduce} that takes a screen recording,
 * and tells what came of it.
 */
@NullMarked
package showrunner.cli.recording;

import org.jspecify.annotations.NullMarked;
