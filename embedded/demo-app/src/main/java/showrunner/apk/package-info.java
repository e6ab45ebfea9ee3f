/** Builds signed APKs from Java sources and resources, with no Android SDK. */
@NullMarked
package showrunner.apk;

import org.jspecify.annotations.NullMarked;
