/**
 * Neo4j, reached through its Java driver whether it is the embedded server or a team's.
 * Every query is a resource file here, and users' text enters one only as a parameter.
 */
@NullMarked
package showrunner.graph.store;

import org.jspecify.annotations.NullMarked;
