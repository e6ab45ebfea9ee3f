/**
 * The words by which apps label their controls, and how texts on a screen are compared.
 * Nothing here knows any one app.
 */
@NullMarked
package showrunner.agents.words;

import org.jspecify.annotations.NullMarked;
