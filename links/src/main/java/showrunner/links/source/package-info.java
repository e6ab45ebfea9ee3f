/** Reads an app's Java, Kotlin and resource files far enough to know their parts and what each part names. */
@NullMarked
package showrunner.links.source;

import org.jspecify.annotations.NullMarked;
