/** Reads saved files, CSV and bundled resources as text, cuts or fences it, and writes a file whole. */
@NullMarked
package showrunner.text;

import org.jspecify.annotations.NullMarked;
