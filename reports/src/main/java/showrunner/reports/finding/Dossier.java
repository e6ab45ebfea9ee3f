package showrunner.reports.finding;

import java.nio.file.Path;
import java.time.Instant;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.verdict.Standing;

/**
 * All that a workspace knows of one finding.
 *
 * @param finding with the status and wording that the verdicts give it
 * @param folder holds its own copy of the pictures
 * @param runs how many runs saw it
 */
public record Dossier(Finding finding, Path folder, Instant lastSeen, int runs, Standing standing) {
    public ScreenFolder screens() {
        return new ScreenFolder(folder);
    }
}
