package showrunner.reports.finding;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import showrunner.reports.storage.Json;

/** A finding as {@code --json} and the exports print it. */
public final class FindingJson {
    private FindingJson() {}

    /** @param folder of the run or the finding that holds its pictures */
    public static ObjectNode of(Finding finding, Path folder) {
        var json = (ObjectNode) Json.tree(finding);
        json.remove(List.of("moves", "film", "probe", "assertion", "alias"));
        json.put("crash", finding.crash());
        json.put("possibleRegression", finding.possibleRegression());
        ArrayNode screenshots = json.putArray("screenshots");
        finding.screenshots()
                .forEach(screen -> screenshots.add(folder.resolve(screen.picture())
                        .toAbsolutePath()
                        .normalize()
                        .toString()));
        return json;
    }

    /** With what the workspace knows besides: when it was last seen, and the verdicts in force. */
    public static ObjectNode of(Dossier dossier) {
        ObjectNode json = of(dossier.finding(), dossier.folder())
                .put("lastSeen", dossier.lastSeen().toString())
                .put("runs", dossier.runs());
        ArrayNode verdicts = json.putArray("verdicts");
        dossier.standing()
                .verdicts()
                .forEach(verdict -> verdicts.add(((ObjectNode) Json.tree(verdict)).<ObjectNode>without("subject")));
        return json;
    }

    public static ArrayNode of(List<Finding> findings, Path folder) {
        ArrayNode array = Json.object().arrayNode();
        findings.forEach(finding -> array.add(of(finding, folder)));
        return array;
    }
}
