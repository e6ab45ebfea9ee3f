/** The grammar of instructions: tokens, clauses, their verbs, and their order in time. Not for use outside this module. */
@NullMarked
package showrunner.scenarios.syntax;

import org.jspecify.annotations.NullMarked;
