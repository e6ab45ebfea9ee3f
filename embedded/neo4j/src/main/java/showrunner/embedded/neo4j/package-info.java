/**
 * The child process that serves one workspace's graph over Bolt, on loopback, for as long as a command needs it.
 * It is a process of its own so that Neo4j's GPL code and its library pins stay off Showrunner's class path.
 */
@NullMarked
package showrunner.embedded.neo4j;

import org.jspecify.annotations.NullMarked;
