package showrunner.reproduction;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.reports.RunSummary;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.RunStatus;
import showrunner.reproduction.search.Effort;

/**
 * What came of trying to reproduce a report.
 *
 * @param finding the report's own failure; null if it was not reproduced
 * @param scenario the file in which its steps were saved; null likewise
 */
public record Reproduction(
        @Nullable Finding finding, @Nullable Path scenario, Effort effort, RunSummary summary) {
    public boolean reproduced() {
        return finding != null;
    }

    /** Whether the device, a model, a budget or an interrupt ended it early, so that nothing is known. */
    public boolean unfinished() {
        return !reproduced()
                && (!summary.run().ended()
                        || summary.run().plays().stream()
                                .anyMatch(play ->
                                        play.status() == RunStatus.ERROR || play.status() == RunStatus.SKIPPED));
    }

    /** How far it got and what stopped it; empty if it was reproduced. */
    public String reason() {
        return reproduced()
                ? ""
                : summary.run().plays().stream().map(Play::reason).findFirst().orElse("");
    }

    /** The document of {@code reproduce}. */
    public ObjectNode json() {
        ObjectNode json = summary.json().put("reproduced", reproduced());
        json.remove("runs");
        json.set("actions", ActionJson.of(finding == null ? List.of() : finding.moves()));
        json.set("findings", summary.findingsJson());
        json.put("finding", finding == null ? null : finding.id())
                .put("scenario", scenario == null ? null : scenario.toString())
                .put("reason", reason())
                .putObject("search")
                .put("actions", effort.actions())
                .put("episodes", effort.episodes())
                .put("screens", effort.screens());
        return json;
    }
}
