/**
 * Judging what the app did: a suspicion, its fingerprint, and the Detector that asks a model.
 * A suspicion becomes a finding only after confirmation.
 */
@NullMarked
package showrunner.agents.detector;

import org.jspecify.annotations.NullMarked;
