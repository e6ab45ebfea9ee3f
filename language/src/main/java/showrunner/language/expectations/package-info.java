/** The grammar of the "Expect:" lines that can be judged with no model. */
@NullMarked
package showrunner.language.expectations;

import org.jspecify.annotations.NullMarked;
