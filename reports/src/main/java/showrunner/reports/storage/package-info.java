/**
 * How the workspace writes: whole files atomically, lines by appending.
 * Whatever moment a process dies at, what was stored before stays readable.
 */
@NullMarked
package showrunner.reports.storage;

import org.jspecify.annotations.NullMarked;
