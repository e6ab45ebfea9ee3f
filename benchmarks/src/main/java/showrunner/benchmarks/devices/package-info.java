/**
 * How well real screens and real device output are read,
 * and what an action costs apart from the device and the model.
 */
@NullMarked
package showrunner.benchmarks.devices;

import org.jspecify.annotations.NullMarked;
