package showrunner.reproduction.recording;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.OpenRun;
import showrunner.agents.Showrunner;
import showrunner.agents.suite.BadRunException;
import showrunner.controls.navigation.MapRecorder;
import showrunner.device.ActionKind;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.RunSummary;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.storage.Disk;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioText;
import showrunner.trace.Moves;
import showrunner.vision.recording.Keyframe;
import showrunner.vision.recording.Recordings;

/** Reproduces one recording, as one run whose report shows each keyframe beside its screen. */
public final class RecordingReproducer {
    private static final String COMMAND = "reproduce";

    private final Path file;
    private final List<Keyframe> keyframes;
    private final Consumer<String> notes;
    private @Nullable RecordingMatch recordingMatch;
    private @Nullable Path scenarioFile;
    private int play = Event.NONE;

    /**
     * Reads the recording, so that a bad one is refused before anything is started.
     *
     * @throws showrunner.vision.UnreadableMediaException if it is damaged, too large or of another codec
     */
    public RecordingReproducer(Path file, Consumer<String> notes) {
        this.file = file;
        this.notes = notes;
        this.keyframes = Recordings.keyframes(file, notes);
    }

    /** Finds the path and writes it as a scenario. Needs no device. */
    public RecordingResult trace(Showrunner showrunner) {
        return outcome(showrunner.produceWithoutDevice(COMMAND, openRun -> plan(openRun, openRun.map())));
    }

    /**
     * Also plays the path, with the Detector on.
     *
     * @param exploration is given the run first if the map has no pictures
     */
    public RecordingResult play(Showrunner showrunner, Consumer<OpenRun> exploration) {
        return outcome(showrunner.produce(COMMAND, openRun -> {
            RecordingMatch match =
                    plan(openRun, hasPictures(openRun.map()) ? openRun.map() : explored(openRun, exploration));
            play = match.script()
                    .map(script -> openRun.firstDevice()
                            .perform(scenario(match), script)
                            .play())
                    .orElse(Event.NONE);
        }));
    }

    /** Whether a recording can be matched against the map at all. */
    public static boolean hasPictures(ScreenMap map) {
        return map.screens().stream().anyMatch(screen -> screen.picture() != null);
    }

    private ScreenMap explored(OpenRun openRun, Consumer<OpenRun> exploration) {
        notes.accept("There is no app map yet, so the app is explored first.");
        KnowledgeGraph graph = openRun.graph();
        if (graph == null) {
            throw new BadRunException("A recording is matched against the app map, which needs a graph.");
        }
        var mapRecorder = new MapRecorder(openRun.runContext().journal(), graph, notes);
        openRun.runContext().watch(mapRecorder::record);
        exploration.accept(openRun);
        mapRecorder.store();
        return graph.appMap().read();
    }

    private RecordingMatch plan(OpenRun openRun, ScreenMap map) {
        Journal journal = openRun.runContext().journal();
        var match = new RecordingMatch(keyframes, new PictureIndex(map));
        recordingMatch = match;
        match.journal(journal);
        if (match.path().isPresent()) {
            Path written =
                    journal.folder().resolve("scenario.md").toAbsolutePath().normalize();
            Disk.write(written, ScenarioText.write(scenario(match)));
            scenarioFile = written;
        }
        return match;
    }

    private Scenario scenario(RecordingMatch match) {
        String name = String.valueOf(file.getFileName());
        return Scenario.of(
                "recording-" + name.replaceFirst("\\.[^.]*$", "").replaceAll("[^\\p{L}\\p{N}]+", "-"),
                "The path of the recording " + name,
                match.moves().stream().map(Move::sentence).toList());
    }

    private RecordingResult outcome(RunSummary summary) {
        RecordingMatch match = recordingMatch == null
                ? new RecordingMatch(keyframes, new PictureIndex(ScreenMap.EMPTY))
                : recordingMatch;
        List<String> remarks = new ArrayList<>(match.shortfall().stream().toList());
        Optional<Play> played = summary.run().plays().stream()
                .filter(each -> each.number() == play)
                .findFirst();
        if (played.isEmpty()) {
            boolean found = match.path().isPresent() && summary.run().ended();
            return new RecordingResult(found, false, match, match.moves(), List.of(), scenarioFile, remarks, summary);
        }
        List<Move> moves = Stream.concat(
                        Stream.of(Moves.of(ActionKind.LAUNCH)),
                        played.get().actions().stream()
                                .filter(acted -> acted.phase() != Phase.SETUP)
                                .map(Event.Acted::move))
                .toList();
        Stream.of(played.get().reason()).filter(reason -> !reason.isEmpty()).forEach(remarks::add);
        return new RecordingResult(
                played.get().status() == RunStatus.COMPLETED,
                true,
                match,
                moves,
                played.get().findings(),
                scenarioFile,
                remarks,
                summary);
    }
}
