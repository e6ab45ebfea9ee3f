/**
 * Turns HTML, Jira's wiki markup and its document format into Markdown.
 * Headings, lists, code and words are kept; colours and layout are not.
 */
@NullMarked
package showrunner.trackers.markup;

import org.jspecify.annotations.NullMarked;
