/**
 * Reproduces a bug from its written report: the agents try first, then a search.
 * What is found is shrunk, played again, and saved as a finding and a scenario.
 */
@NullMarked
package showrunner.reproduction;

import org.jspecify.annotations.NullMarked;
