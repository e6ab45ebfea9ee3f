/** Lets a model test an app with no scenario: it looks round, then writes, plays and saves stories. */
@NullMarked
package showrunner.exploration.tester;

import org.jspecify.annotations.NullMarked;
