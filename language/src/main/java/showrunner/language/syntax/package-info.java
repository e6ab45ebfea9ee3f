/** The grammar of instructions: tokens, clauses, their verbs, and their order in time. Not for use outside this module. */
@NullMarked
package showrunner.language.syntax;

import org.jspecify.annotations.NullMarked;
