/** Plain images and boxes: reading them safely, and measuring them. */
@NullMarked
package showrunner.vision;

import org.jspecify.annotations.NullMarked;
