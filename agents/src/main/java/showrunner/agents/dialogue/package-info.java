/**
 * What the agents that ask a model share: how a screen and a history are put into words.
 * Earlier turns stay as short text, so a late action costs what an early one does.
 */
@NullMarked
package showrunner.agents.dialogue;

import org.jspecify.annotations.NullMarked;
