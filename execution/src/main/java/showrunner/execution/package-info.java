/** The one way to the device: the chain that every action goes through. */
@NullMarked
package showrunner.execution;

import org.jspecify.annotations.NullMarked;
