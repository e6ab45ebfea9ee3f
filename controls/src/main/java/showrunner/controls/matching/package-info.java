/**
 * From a parsed step to the control that it means.
 * The built-in Planner and Player and the reproducer all match through this.
 */
@NullMarked
package showrunner.controls.matching;

import org.jspecify.annotations.NullMarked;
