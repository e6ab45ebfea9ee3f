/**
 * The messages between Showrunner and the embedded Android process: one reply to each request.
 * The process runs other people's code, so what it sends is read as plain, bounded data.
 */
@NullMarked
package showrunner.embedded.protocol;

import org.jspecify.annotations.NullMarked;
