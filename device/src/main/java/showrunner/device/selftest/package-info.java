/** Tries each thing that a run needs of a phone, with a small app of our own. */
@NullMarked
package showrunner.device.selftest;

import org.jspecify.annotations.NullMarked;
