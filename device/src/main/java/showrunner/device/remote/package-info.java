/**
 * What every device outside this program shares: settling, conditions and their restoration, gestures.
 * A back end supplies the few primitives of {@link showrunner.device.remote.Backend}.
 */
@NullMarked
package showrunner.device.remote;

import org.jspecify.annotations.NullMarked;
