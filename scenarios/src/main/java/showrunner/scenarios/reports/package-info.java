/**
 * Takes the text of a bug report or a tester's script apart: lines, sections, sentences and their roles.
 * Not for use outside this module.
 */
@NullMarked
package showrunner.scenarios.reports;

import org.jspecify.annotations.NullMarked;
