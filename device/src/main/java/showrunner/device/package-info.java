/**
 * What every back end shares: a device takes actions and shows screens.
 * Actions and screens are plain data, so they can be stored, replayed and judged with no device.
 */
@NullMarked
package showrunner.device;

import org.jspecify.annotations.NullMarked;
