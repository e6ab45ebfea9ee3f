/** Carries out a step that names its control: finds it without harm, acts, and sees the effect. */
@NullMarked
package showrunner.controls.steps;

import org.jspecify.annotations.NullMarked;
