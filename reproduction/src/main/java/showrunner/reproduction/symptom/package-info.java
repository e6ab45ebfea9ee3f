/**
 * Tells the failure that a report describes from any other:
 * by its exception and frames, or by what the Detector sees after the steps.
 */
@NullMarked
package showrunner.reproduction.symptom;

import org.jspecify.annotations.NullMarked;
