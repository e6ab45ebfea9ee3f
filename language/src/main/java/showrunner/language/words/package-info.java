/** Word lists, stems, synonyms and opposites. Not for use outside this module. */
@NullMarked
package showrunner.language.words;

import org.jspecify.annotations.NullMarked;
