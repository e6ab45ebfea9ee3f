/**
 * What the windows look like: pixels, the accessibility hierarchy, and whether they have settled.
 * Drawing is Skia's, on a software canvas.
 */
@NullMarked
package showrunner.embedded.android.screen;

import org.jspecify.annotations.NullMarked;
