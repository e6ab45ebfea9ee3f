/** Reads scenarios and bug reports, and the actions in their steps. The sub-packages are this package's workings. */
@NullMarked
package showrunner.scenarios;

import org.jspecify.annotations.NullMarked;
