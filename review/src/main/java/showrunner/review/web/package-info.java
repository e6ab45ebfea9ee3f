/**
 * The review page: static files and a small JSON API, on loopback behind a token.
 * The page builds its DOM from text nodes only, so nothing that it shows can run.
 */
@NullMarked
package showrunner.review.web;

import org.jspecify.annotations.NullMarked;
