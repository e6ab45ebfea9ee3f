package showrunner.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.lessons.AcceptedFinding;
import showrunner.reports.Workspace;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Standing;
import showrunner.reports.verdict.Standing.Ruling;
import showrunner.reports.verdict.Subject;
import showrunner.reports.verdict.Verdict;

/** What the verdicts teach the graph. It needs only the verdict file, so a fresh CI runner learns the same. */
public final class Teaching {
    private final Set<String> muted = new HashSet<>();
    private final Map<String, Integer> rejections = new HashMap<>();
    private final List<AcceptedFinding> accepted = new ArrayList<>();

    private Teaching() {}

    /**
     * Makes the graph agree with the verdict file: muted oracles go, those behind rejections sink, and accepted findings
     * join as scenarios. What was undone is unlearnt. With no verdict file it does nothing, and does not wait for the
     * graph's server.
     */
    public static void apply(Workspace workspace, KnowledgeGraph graph) {
        if (workspace.verdicts().file().toFile().exists()) {
            var lessons = new Teaching();
            workspace.verdicts().ledger().standings().forEach(lessons::learn);
            graph.lessons().teach(lessons.muted, lessons.rejections, lessons.accepted);
        }
    }

    private void learn(Standing standing) {
        Subject subject = latestWording(standing);
        if (standing.muted()) {
            muted.add(subject.id());
        }
        // A bug that was real is worth looking for after its fix, too.
        Ruling ruling = new Standing(standing.verdicts().stream()
                        .filter(verdict -> !(verdict.decision() instanceof Decision.Fixed))
                        .toList())
                .ruling();
        if (ruling == Ruling.REJECTED) {
            subject.oracles().stream().distinct().forEach(oracle -> rejections.merge(oracle, 1, Integer::sum));
        } else if (ruling == Ruling.ACCEPTED) {
            accepted.add(new AcceptedFinding(
                    subject.id(),
                    subject.summary(),
                    subject.preconditions(),
                    subject.steps(),
                    subject.expected(),
                    subject.actual()));
        }
    }

    private static Subject latestWording(Standing standing) {
        return standing.verdicts().stream()
                .filter(verdict -> verdict.decision().teaches())
                .map(Verdict::subject)
                .reduce(standing.verdicts().get(0).subject(), (earlier, later) -> later);
    }
}
