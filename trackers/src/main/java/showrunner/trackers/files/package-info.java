/**
 * Reads tracker exports and folders of documents, however they were saved.
 * A file's form is told from its content, and it is read as a stream.
 */
@NullMarked
package showrunner.trackers.files;

import org.jspecify.annotations.NullMarked;
