/**
 * What can be done on a screen: the moves that may be the report's next step,
 * and the free moves that may be a step which the report left out.
 */
@NullMarked
package showrunner.reproduction.options;

import org.jspecify.annotations.NullMarked;
