/** Turns clauses into actions: what to touch, type or move, and where. Not for use outside this module. */
@NullMarked
package showrunner.language.actions;

import org.jspecify.annotations.NullMarked;
