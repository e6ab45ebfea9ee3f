/** Reads saved files, CSV and bundled resources as text, and cuts or fences it. */
@NullMarked
package showrunner.text;

import org.jspecify.annotations.NullMarked;
