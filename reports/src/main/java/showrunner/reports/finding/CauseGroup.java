package showrunner.reports.finding;

import java.util.List;

/**
 * Findings that may be symptoms of one fault.
 *
 * @param reason what they have in common, such as "they stop in Board.pin"
 * @param findings at least two
 */
public record CauseGroup(String reason, List<Finding> findings) {
    public CauseGroup {
        findings = List.copyOf(findings);
    }

    public List<Finding> without(Finding finding) {
        return findings.stream()
                .filter(other -> !other.id().equals(finding.id()))
                .toList();
    }
}
