/**
 * The Player, which turns one sub-step into moves, one at a time.
 * One asks a model; the built-in one matches words to controls and searches for them.
 */
@NullMarked
package showrunner.agents.player;

import org.jspecify.annotations.NullMarked;
