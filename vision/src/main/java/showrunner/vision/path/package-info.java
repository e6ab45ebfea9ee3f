/** Finds the walk through a graph that agrees best with a sequence of sightings. */
@NullMarked
package showrunner.vision.path;

import org.jspecify.annotations.NullMarked;
