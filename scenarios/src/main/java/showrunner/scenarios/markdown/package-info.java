/** Test cases in Markdown and plain text. Not for use outside this module. */
@NullMarked
package showrunner.scenarios.markdown;

import org.jspecify.annotations.NullMarked;
