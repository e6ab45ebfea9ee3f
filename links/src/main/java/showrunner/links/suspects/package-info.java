/** Ranks the places in the source that may have caused a finding or a difference. */
@NullMarked
package showrunner.links.suspects;

import org.jspecify.annotations.NullMarked;
