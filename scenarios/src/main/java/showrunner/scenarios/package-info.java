/** Reads scenarios and bug reports. The sub-packages are this package's workings. */
@NullMarked
package showrunner.scenarios;

import org.jspecify.annotations.NullMarked;
