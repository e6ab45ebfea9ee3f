package showrunner.cli.recording;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import showrunner.agents.OpenRun;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.cli.CommonOptions;
import showrunner.cli.ExitCode;
import showrunner.cli.UsageException;
import showrunner.cli.graph.GraphOptions;
import showrunner.graph.map.MapScreen;
import showrunner.reports.Gate;
import showrunner.reports.finding.FindingJson;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;
import showrunner.reproduction.ActionJson;
import showrunner.reproduction.recording.RecordingMatch;
import showrunner.reproduction.recording.RecordingReproducer;
import showrunner.reproduction.recording.RecordingResult;

/** One recording, from its file to the exit code. */
public final class RecordingRun {
    private static final Pattern VIDEO = Pattern.compile("(?i).*\\.(gif|mp4|m4v|mov|webm|mkv|avi|3gp)");

    private final RecordingReproducer reproducer;
    private final CommonOptions common;

    /** Reads the recording, and refuses a bad one. */
    public RecordingRun(Path file, CommonOptions common) {
        this.reproducer = new RecordingReproducer(file, common::note);
        this.common = common;
    }

    /** Also for the videos that cannot be read, whose refusal says how to convert them. */
    public static boolean takes(Path file) {
        return VIDEO.matcher(file.toString()).matches();
    }

    /** With no app: finds the path and writes it as a scenario. */
    public int trace(Options options, GraphOptions graph) {
        if (!graph.available(common)) {
            throw noMap();
        }
        options.preparing((workspace, opened) -> {
            if (!RecordingReproducer.hasPictures(opened.appMap().read())) {
                throw noMap();
            }
        });
        return tell(reproducer.trace(new Showrunner(options)));
    }

    /** @param exploration makes the map, if there is none */
    public int play(Options options, Consumer<OpenRun> exploration) {
        return tell(reproducer.play(new Showrunner(options), exploration));
    }

    private UsageException noMap() {
        return new UsageException("There is no app map with pictures in " + common.workspaceFolder()
                + ". Give --app to explore the app first, or import a map: showrunner map import PATH");
    }

    private int tell(RecordingResult outcome) {
        common.note("");
        common.tell(
                document(outcome), lines(outcome).stream().map(Plain::printable).toList());
        if (new Gate(Gate.FailOn.NONE, 0).exitCode(outcome.summary()) == ExitCode.UNFINISHED) {
            return ExitCode.UNFINISHED;
        }
        return outcome.reproduced() ? ExitCode.DONE : ExitCode.FINDINGS;
    }

    private static List<String> lines(RecordingResult outcome) {
        List<String> lines = new ArrayList<>();
        List<RecordingMatch.Panel> panels = outcome.recordingMatch().panels();
        long onPath = panels.stream().filter(RecordingMatch.Panel::onTrail).count();
        lines.add(Plain.count(panels.size(), "keyframe") + ", " + onPath + " on the path"
                + (outcome.moves().isEmpty() ? "." : ":"));
        for (int i = 0; i < outcome.moves().size(); i++) {
            lines.add("  " + (i + 1) + ". " + Plain.line(outcome.moves().get(i).sentence()));
        }
        lines.addAll(outcome.remarks());
        if (outcome.played()) {
            lines.add((outcome.reproduced() ? "The path was played. " : "The path was not played to its end. ")
                    + Plain.count(outcome.findings().size(), "finding")
                    + (outcome.findings().isEmpty() ? "." : ":"));
            outcome.findings()
                    .forEach(finding -> lines.add("  " + finding.id() + "  " + Plain.line(finding.summary(), 120)));
        }
        if (outcome.scenario() != null) {
            lines.add("Scenario: " + outcome.scenario());
        }
        lines.add("Report: " + outcome.summary().report());
        return lines;
    }

    private static ObjectNode document(RecordingResult outcome) {
        ObjectNode json = Json.object().put("reproduced", outcome.reproduced()).put("played", outcome.played());
        json.set("actions", ActionJson.of(outcome.moves()));
        json.set(
                "findings",
                FindingJson.of(outcome.findings(), outcome.summary().run().folder()));
        ArrayNode keyframes = json.putArray("keyframes");
        ArrayNode path = json.putArray("path");
        outcome.recordingMatch().path().ifPresent(found -> found.screens().forEach(path::add));
        ArrayNode matches = json.putArray("matches");
        for (RecordingMatch.Panel panel : outcome.recordingMatch().panels()) {
            Optional<MapScreen> screen = Optional.ofNullable(panel.screen());
            keyframes.add(panel.keyframe().number());
            matches.addObject()
                    .put("frame", panel.keyframe().number())
                    .put("screen", screen.map(MapScreen::id).orElse(null))
                    .put("name", screen.map(MapScreen::name).orElse(null))
                    .put("score", Math.round(panel.score() * 100) / 100.0)
                    .put("onPath", panel.onTrail());
        }
        return json.put("reason", String.join(" ", outcome.remarks()))
                .put(
                        "scenario",
                        Optional.ofNullable(outcome.scenario())
                                .map(Path::toString)
                                .orElse(null))
                .put("report", outcome.summary().report().toString());
    }
}
