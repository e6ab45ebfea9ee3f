/** All that knows English: the actions in a step, word lists, the comparison of texts, and the embedder. */
@NullMarked
package showrunner.language;

import org.jspecify.annotations.NullMarked;
