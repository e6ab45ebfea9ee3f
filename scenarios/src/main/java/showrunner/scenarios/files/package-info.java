/** The formats of scenario files. Not for use outside this module. */
@NullMarked
package showrunner.scenarios.files;

import org.jspecify.annotations.NullMarked;
