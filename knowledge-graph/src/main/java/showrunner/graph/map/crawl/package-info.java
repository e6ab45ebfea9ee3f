/**
 * Reads the maps that other tools make, Firebase Robo's and DroidBot's, with no graph and no device.
 * What a crawl has is taken, and what it lacks is said.
 */
@NullMarked
package showrunner.graph.map.crawl;

import org.jspecify.annotations.NullMarked;
