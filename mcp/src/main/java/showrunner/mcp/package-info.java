/**
 * A Model Context Protocol server for coding agents.
 * It plays through the same executor as every command, and writes no verdict.
 */
@NullMarked
package showrunner.mcp;

import org.jspecify.annotations.NullMarked;
