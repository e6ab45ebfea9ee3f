package showrunner.reports.export;

import java.util.List;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;

/**
 * What a Maestro flow or an Appium test does, whether it comes from a finding or from a story that passed.
 *
 * @param kind "finding" or "story"
 */
record ExportedTest(
        String kind,
        String id,
        String app,
        String summary,
        List<String> preconditions,
        List<ExportedMove> moves,
        List<Checkpoint> checkpoints) {

    /**
     * @param after how many moves come before it
     * @param assertions none if the expectation can only be a comment
     */
    record Checkpoint(int after, String expected, List<Assertions> assertions) {}

    static ExportedTest of(Dossier dossier) {
        Finding finding = dossier.finding();
        List<ExportedMove> moves = ExportedMove.of(dossier);
        return new ExportedTest(
                "finding",
                finding.id(),
                finding.app(),
                finding.summary(),
                finding.preconditions(),
                moves,
                List.of(new Checkpoint(moves.size(), finding.expected(), List.of(Assertions.of(finding)))));
    }

    List<Checkpoint> after(int moves) {
        return checkpoints.stream().filter(point -> point.after() == moves).toList();
    }

    /** The id with only what a file's or a class's name may hold. */
    String safeId() {
        return id.replaceAll("[^\\p{L}\\p{Nd}_-]", "_");
    }
}
