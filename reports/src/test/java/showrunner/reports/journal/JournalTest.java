package showrunner.reports.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.reports.SampleRun.bug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.Screen;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.Disk;
import showrunner.scenarios.Scenario;

class JournalTest {
    private Workspace workspace;

    @BeforeEach
    void open(@TempDir Path folder) {
        workspace = Workspace.open(folder);
    }

    @Test
    void eventsComeBackAsTheListenerHeardThem() {
        var rehearsal = new SampleRun(workspace);
        List<Event> heard = new ArrayList<>();
        rehearsal.journal().listen(heard::add);
        rehearsal.play("Save", "Save it").tap(0, "Save").find(bug("aaa", "Lost"));
        Run run = Run.read(rehearsal.end(RunStatus.COMPLETED, "").finish());

        assertThat(run.events().subList(1, 6)).isEqualTo(heard);
        assertThat(run.ended()).isTrue();
        assertThat(run.unreadLines()).isZero();
    }

    @Test
    void aScreenIsStoredOnceAndComesBackWhole() {
        Journal journal = workspace.newRun();
        Screen screen = SampleRun.screen("Café 🎧");
        ScreenRef ref = journal.store(screen);

        assertThat(journal.store(SampleRun.screen("Café 🎧"))).isEqualTo(ref);
        assertThat(Disk.list(journal.folder().resolve("screens"))).hasSize(2);
        assertThat(Run.read(journal.folder()).screen(ref))
                .usingRecursiveComparison()
                .ignoringFields("screenshot.renditions")
                .isEqualTo(screen);
    }

    @Test
    void threadsNeverMixTheirLinesOrShareARun() {
        Journal journal = workspace.newRun();
        IntStream.range(0, 200).parallel().forEach(i -> journal.append(new Event.Noted(i, Level.INFO, "x".repeat(i))));

        assertThat(Run.read(journal.folder()).events()).hasSize(200);
        assertThat(IntStream.range(0, 20)
                        .parallel()
                        .mapToObj(i -> workspace.newRun().name()))
                .doesNotHaveDuplicates();
    }

    @Test
    void anInterruptedThreadStillWrites() {
        var rehearsal = new SampleRun(workspace).play("Save", "Save it").tap(0, "Save");
        Thread.currentThread().interrupt();
        Path folder = rehearsal.find(bug("aaa", "Lost")).finish();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(Run.read(folder).findings()).hasSize(1);
    }

    @Test
    void aPlayOnADeviceThatDiedCountsOnceAndKeepsWhatItFoundAndSpent() {
        var spend = new Spend(1, 2, 100, 10, 0, 0.5);
        var rehearsal = new SampleRun(workspace).play("Save", "Save it").tap(0, "Save");
        rehearsal.find(bug("aaa", "Lost")).add(new Event.Spent(1, "player", spend));
        rehearsal.add(new Event.Abandoned(1, "the phone was unplugged"));
        rehearsal.play("Other", "Look").end(RunStatus.COMPLETED, "");
        rehearsal.play("Save", "Save it").tap(0, "Save").add(new Event.Spent(3, "player", spend));
        List<Play> plays =
                Run.read(rehearsal.end(RunStatus.COMPLETED, "").finish()).plays();

        assertThat(plays).extracting(Play::number).containsExactly(3, 2);
        assertThat(plays.get(0).status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(plays.get(0).actions()).hasSize(1);
        assertThat(plays.get(0).findings()).extracting(Finding::id).containsExactly("aaa");
        assertThat(plays.get(0).spend()).isEqualTo(new Spend(2, 4, 200, 20, 0, 1.0));
    }

    @Test
    void aPlayThatWasGivenUpAndNeverPlayedAgainIsAnError() {
        var rehearsal = new SampleRun(workspace).play("Save", "Save it").add(new Event.Abandoned(1, "unplugged"));
        Play play = Run.read(rehearsal.finish()).plays().get(0);

        assertThat(play.status()).isEqualTo(RunStatus.ERROR);
        assertThat(play.reason()).isEqualTo("unplugged");
    }

    @Test
    void aKilledRunCanBeResumedAfterItsTornLine() throws IOException {
        Journal killed = new SampleRun(workspace).play("Save", "Save it").journal();
        Files.writeString(Run.journal(killed.folder()), "{\"type\":\"act", StandardOpenOption.APPEND);
        assertThat(Run.inProgress(killed.folder())).isTrue();
        killed.close();

        Journal resumed = workspace.resume(killed.folder());
        resumed.append(new Event.ScenarioStarted(2, Scenario.of("Save", "Save", List.of("Save it")), null, null));
        resumed.append(new Event.ScenarioEnded(2, RunStatus.COMPLETED, ""));

        Run run = Run.read(killed.folder());
        assertThat(run.plays()).extracting(Play::status).containsExactly(RunStatus.COMPLETED);
        assertThat(run.unreadLines()).isEqualTo(1);
    }

    @Test
    void whatALaterReleaseAddsIsPassedOverAndWhatIsAbsentIsEmpty() throws IOException {
        Path folder = workspace.newRun().folder();
        Files.writeString(Run.journal(folder), """
                {"type":"planned","time":"2026-03-01T09:00:00Z","play":1,"step":2,"mood":"bold"}
                {"type":"applauded","time":"2026-03-01T09:00:00Z","play":1}
                {"schemaVersion":2,"type":"step-ended","time":"2026-03-01T09:00:00Z","play":1,"step":2}
                {"type":"scenario-started","time":"2026-03-01T09:00:00Z","play":1}
                """);

        Run run = Run.read(folder);
        assertThat(run.events()).containsExactly(new Event.Planned(1, 2, List.of(), "", List.of()));
        assertThat(run.unreadLines()).isEqualTo(3);
    }
}
