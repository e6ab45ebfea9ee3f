/**
 * Leaving the script: side quests with bold inputs and interruptions,
 * and a tester who steps in.
 */
@NullMarked
package showrunner.agents.quests;

import org.jspecify.annotations.NullMarked;
