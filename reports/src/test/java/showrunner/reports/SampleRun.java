package showrunner.reports;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import showrunner.device.Action;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.DeviceInfo;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.reports.evidence.Move;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.FindingBuilder;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

/** Writes a run into a real workspace as the agents would, one play after another. */
public final class SampleRun {
    public static final Instant START = Instant.parse("2026-03-01T09:00:00Z");
    public static final DeviceInfo DEVICE = new DeviceInfo("test phone", "org.example.notes", "1.4", true);
    public static final Bounds BUTTON = new Bounds(20, 120, 160, 160);

    private final Workspace workspace;
    private final Journal journal;
    private ScreenRef shown;
    private String scenario = "";
    private int play;
    private int action;

    public SampleRun(Workspace workspace) {
        this(workspace, false);
    }

    public SampleRun(Workspace workspace, boolean failsOnlyOnNew) {
        this.workspace = workspace;
        this.journal = workspace.newRun();
        this.shown = journal.store(screen("Notes"));
        journal.append(new Event.RunStarted("run", START, 42, "builtin", "notes.apk", failsOnlyOnNew));
    }

    /** A whole run of one scenario that shows these findings. */
    public static Path run(Workspace workspace, FindingBuilder... findings) {
        var run = new SampleRun(workspace).play("Save a note", "Write a note", "Save it");
        run.tap(0, "New").tap(1, "Save");
        for (FindingBuilder finding : findings) {
            run.find(finding);
        }
        return run.end(RunStatus.COMPLETED, "").finish();
    }

    public static FindingBuilder bug(String id, String summary) {
        return new FindingBuilder(id, Finding.Kind.FUNCTIONAL, summary)
                .expected("The note is listed")
                .actual("The list is empty")
                .confidence(0.9)
                .confirmed(true)
                .screenId("list")
                .screenName("Notes")
                .mark(BUTTON)
                .moves(List.of(tapOn("New"), tapOn("Save")));
    }

    public static Move tapOn(String label) {
        var control = new ControlRef(Control.Role.BUTTON, label, "", List.of(), 0);
        return new Move(Action.tap(BUTTON.centre()), control, BUTTON, "Tap \"" + label + "\"");
    }

    public static Screen screen(String title) {
        var image = new BufferedImage(180, 360, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setBackground(Color.WHITE);
        pen.clearRect(0, 0, 180, 360);
        pen.setColor(new Color(title.hashCode() & 0x7F7F7F));
        pen.fillRect(0, 0, 180, 48);
        pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 16));
        pen.drawString(title, BUTTON.left() + 10, BUTTON.bottom() - 14);
        pen.dispose();
        Set<Node.Flag> flags = Set.of(Node.Flag.ENABLED, Node.Flag.CLICKABLE);
        var button = new Node("android.widget.Button", "", title, "", "", DEVICE.app(), BUTTON, flags, List.of());
        return new Screen(Screenshot.of(image), List.of(button), DEVICE.app(), "NotesActivity");
    }

    public Journal journal() {
        return journal;
    }

    public SampleRun play(String name, String... steps) {
        return play(Scenario.of(name, name, List.of(steps)));
    }

    public SampleRun play(Scenario story) {
        scenario = story.name();
        action = 0;
        return add(new Event.ScenarioStarted(++play, story, DEVICE, shown));
    }

    public SampleRun tap(int step, String label) {
        return tap(Phase.STORY, step, label);
    }

    public SampleRun tap(Phase phase, int step, String label) {
        ScreenRef before = shown;
        shown = journal.store(screen("After " + label));
        return add(new Event.Acted(
                play, ++action, phase, step, "", tapOn(label), before, shown, List.of(), List.of(), true, false));
    }

    /** Records a finding at the last action. */
    public SampleRun find(FindingBuilder finding) {
        finding.run(journal.name()).play(play).action(action).scenario(scenario);
        finding.app(DEVICE.app()).appVersion(DEVICE.appVersion()).device(DEVICE.name());
        return add(new Event.Found(play, workspace.findings().record(finding.build())));
    }

    public SampleRun add(Event event) {
        journal.append(event);
        return this;
    }

    public SampleRun end(RunStatus status, String reason) {
        return add(new Event.ScenarioEnded(play, status, reason));
    }

    public Path finish() {
        journal.append(new Event.RunEnded(START.plusSeconds(60)));
        return journal.folder();
    }
}
