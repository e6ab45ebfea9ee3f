/**
 * Getting ready for a first run: init writes a configuration,
 * and doctor says what is wrong with each part of it.
 */
@NullMarked
package showrunner.cli.setup;

import org.jspecify.annotations.NullMarked;
