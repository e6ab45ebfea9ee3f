package showrunner.reports.finding;

import java.time.Instant;

/**
 * Where a finding stands with the runs so far and with the reviewers.
 *
 * @param confidence from 0 to 1
 * @param regression whether it had been fixed and is back
 * @param filed whether it has been filed to a tracker, and not called fixed
 */
public record Assessment(
        Finding.Status status, double confidence, Instant firstSeen, boolean regression, boolean filed) {}
