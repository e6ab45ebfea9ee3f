/** Has a model write stories from what is known of an app. */
@NullMarked
package showrunner.exploration.stories;

import org.jspecify.annotations.NullMarked;
