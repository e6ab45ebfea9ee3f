/**
 * Leaving the script: side quests with bold inputs and interruptions,
 * and a tester who steps in.
 */
@NullMarked
package showrunner.exploration.quests;

import org.jspecify.annotations.NullMarked;
