/**
 * Exploring an app with no scenario: toward what has not been tried,
 * and along what people do.
 */
@NullMarked
package showrunner.exploration.explore;

import org.jspecify.annotations.NullMarked;
