/** What has changed in the source since a commit, part by part. */
@NullMarked
package showrunner.links.changes;

import org.jspecify.annotations.NullMarked;
