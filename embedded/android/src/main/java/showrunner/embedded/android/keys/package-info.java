/**
 * The cryptography that Android has and a JDK lacks.
 * Keys live in this process's memory: they protect nothing, and let an app that wants some run.
 */
@NullMarked
package showrunner.embedded.android.keys;

import org.jspecify.annotations.NullMarked;
