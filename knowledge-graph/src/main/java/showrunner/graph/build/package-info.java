/**
 * From issues to the graph: store what changed, read it, cluster its wordings, and write it in batches.
 * Each batch is one transaction and unread reports are marked, so a build that is cut short resumes.
 */
@NullMarked
package showrunner.graph.build;

import org.jspecify.annotations.NullMarked;
