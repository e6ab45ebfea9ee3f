package showrunner.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import showrunner.agents.revisit.Replay;
import showrunner.prompts.Quoted;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Shot;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Findings;
import showrunner.reports.text.FindingText;
import showrunner.reports.text.Labels;
import showrunner.reports.text.Plain;

/** The tools that read and replay findings. None changes where a finding stands. */
final class FindingTools {
    private static final int MOST_LISTED = 100;
    private static final int MOST_PICTURES = 12;

    private final KeptApp app;
    private final Path workspace;

    FindingTools(KeptApp app, Path workspace) {
        this.app = app;
        this.workspace = workspace;
    }

    ToolAnswer list(JsonNode arguments) {
        List<String> lines = findings().all().stream()
                .sorted(Comparator.comparing(Dossier::lastSeen).reversed())
                .map(Dossier::finding)
                .filter(finding ->
                        finding.status().listed() || arguments.path("all").asBoolean())
                .map(finding -> finding.id() + "  " + Labels.headline(finding) + ": " + Plain.line(finding.summary()))
                .toList();
        if (lines.isEmpty()) {
            return ToolAnswer.of("No findings.");
        }
        List<String> shown = lines.stream().limit(MOST_LISTED).toList();
        return ToolAnswer.of(shown.size() + " of " + Plain.count(lines.size(), "finding") + ", the latest first:\n"
                + Quoted.data("findings", String.join("\n", shown)));
    }

    ToolAnswer read(JsonNode arguments) {
        Dossier dossier = findings().dossier(arguments.path("id").asText());
        Finding finding = dossier.finding();
        int wanted = switch (arguments.path("pictures").asText()) {
            case "none" -> 0;
            case "all" -> MOST_PICTURES;
            default -> 2;
        };
        List<Shot> film = finding.shots().stream()
                .filter(shot -> dossier.screens().picture(shot.screen()).isPresent())
                .toList();
        List<Shot> shots = film.subList(Math.max(0, film.size() - wanted), film.size());
        List<String> lines = new ArrayList<>(List.of(FindingText.of(finding), "", "Screen: " + finding.screenName()));
        finding.log().forEach(line -> lines.add("Log: " + line));
        shots.forEach(shot -> lines.add("Picture: " + shot.caption()));
        return new ToolAnswer(
                Quoted.data("finding", Plain.printable(String.join("\n", lines))),
                shots.stream()
                        .map(shot -> dossier.screens().load(shot.screen()).screenshot())
                        .toList(),
                false);
    }

    ToolAnswer replay(JsonNode arguments) throws InterruptedException {
        var replay = new Replay(findings().get(arguments.path("id").asText()));
        Replay.Result result = replay.result(
                app.run(showrunner -> showrunner.produce("replay", open -> replay.play(open.firstDevice()))));
        String outcome = result.outcome().words();
        String detail = result.obstacle().isEmpty() ? result.finding().summary() : result.obstacle();
        return ToolAnswer.of(
                result.finding().id() + " is " + outcome + ".\n" + Quoted.data("replay", Plain.printable(detail))
                        + "\nReport: " + result.summary().report());
    }

    private Findings findings() {
        return Workspace.look(workspace).findings();
    }
}
