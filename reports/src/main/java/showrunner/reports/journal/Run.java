package showrunner.reports.journal;

import com.google.common.base.Suppliers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import showrunner.device.Screen;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.CauseGroups;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.LineFile;

/** A journal read back, also one that is still being written or was cut short. */
public final class Run {
    private final Path folder;
    private final List<JournalEntry> entries;
    private final int unreadLines;
    private final boolean live;
    private final List<Play> plays;
    private final Supplier<List<Finding>> findings = Suppliers.memoize(
            () -> sightings().filter(finding -> finding.status().listed()).toList());
    private final Supplier<CauseGroups> causes = Suppliers.memoize(() -> new CauseGroups(findings()));

    private Run(Path folder, List<JournalEntry> entries, int unreadLines, boolean live) {
        this.folder = folder;
        this.entries = entries;
        this.unreadLines = unreadLines;
        this.live = live;
        this.plays = Plays.of(entries, live);
    }

    /** Lines that are torn, or that only a later release knows, are counted and left out. */
    public static Run read(Path folder) {
        // Asked first, so that a run which ends meanwhile is not taken for one that was killed.
        boolean live = inProgress(folder);
        List<String> lines = new LineFile(journal(folder))
                .lines().stream().filter(line -> !line.isBlank()).toList();
        List<JournalEntry> entries = lines.stream()
                .flatMap(line -> JournalEntry.parse(line).stream())
                .toList();
        return new Run(folder, entries, lines.size() - entries.size(), live);
    }

    public static Path journal(Path folder) {
        return folder.resolve(Journal.FILE);
    }

    public static boolean exists(Path folder) {
        return Files.isRegularFile(journal(folder));
    }

    /** Whether a living process is writing the run in that folder. */
    public static boolean inProgress(Path folder) {
        return new Heartbeat(folder).beats();
    }

    public Path folder() {
        return folder;
    }

    public String name() {
        return String.valueOf(folder.getFileName());
    }

    public List<Event> events() {
        return entries.stream().map(JournalEntry::event).toList();
    }

    public <T extends Event> List<T> events(Class<T> type) {
        return events().stream().filter(type::isInstance).map(type::cast).toList();
    }

    public int unreadLines() {
        return unreadLines;
    }

    public Optional<Event.RunStarted> start() {
        return events(Event.RunStarted.class).stream().findFirst();
    }

    /** The command that made it. */
    public String command() {
        return start().map(Event.RunStarted::command).orElse("run");
    }

    /** False if it is still going or was cut short. */
    public boolean ended() {
        return events().stream()
                .filter(event -> event instanceof Event.RunEnded
                        || event instanceof Event.RunStarted
                        || event instanceof Event.ScenarioStarted)
                .reduce((earlier, later) -> later)
                .filter(Event.RunEnded.class::isInstance)
                .isPresent();
    }

    /** Whether it was still being played when it was read. */
    public boolean live() {
        return live && !ended();
    }

    /** Whether it will never reach its end. */
    public boolean cutShort() {
        return !live && !ended();
    }

    public Duration duration() {
        List<Instant> times = entries.stream().map(JournalEntry::time).sorted().toList();
        return times.isEmpty() ? Duration.ZERO : Duration.between(times.get(0), times.get(times.size() - 1));
    }

    /** When one of its plays began. */
    public Instant startOf(Play play) {
        return entries.stream()
                .filter(entry -> entry.event().equals(play.start()))
                .findFirst()
                .orElseThrow()
                .time();
    }

    /** The plays that count: one that was given up and played again is an attempt of the later one. */
    public List<Play> plays() {
        return plays;
    }

    /** Each finding of the run once, without those that a verdict keeps quiet. */
    public List<Finding> findings() {
        return findings.get();
    }

    /** Which of its findings may share a cause. */
    public CauseGroups causes() {
        return causes.get();
    }

    /** Empty unless a change chose the stories. */
    public Optional<Event.Selected> selection() {
        return events(Event.Selected.class).stream().reduce((earlier, later) -> later);
    }

    /** Empty if the run had no baseline. */
    public Optional<Novelty> novelty(Finding finding) {
        return events(Event.Compared.class).stream()
                .flatMap(compared -> Stream.ofNullable(compared.findings().get(finding.id())))
                .min(Comparator.naturalOrder());
    }

    /** What was seen again after a reviewer rejected it or called it a duplicate. */
    public List<Finding> quietFindings() {
        return sightings().filter(finding -> !finding.status().listed()).toList();
    }

    private Stream<Finding> sightings() {
        Map<String, Finding> best = new LinkedHashMap<>();
        for (Event.Found found : events(Event.Found.class)) {
            best.merge(
                    found.finding().id(),
                    found.finding(),
                    (earlier, later) ->
                            earlier.play() != later.play() && earlier.betterShownThan(later) ? earlier : later);
        }
        return best.values().stream();
    }

    /** What each agent spent in the whole run, in the order in which they first did. */
    public Map<String, Spend> spendByAgent() {
        Map<String, Spend> byAgent = new LinkedHashMap<>();
        events(Event.Spent.class).forEach(spent -> byAgent.merge(spent.agent(), spent.spend(), Spend::plus));
        return byAgent;
    }

    public Spend spend() {
        return spendByAgent().values().stream().reduce(Spend.NONE, Spend::plus);
    }

    public ScreenFolder screens() {
        return new ScreenFolder(folder);
    }

    public Screen screen(ScreenRef ref) {
        return screens().load(ref);
    }

    /** The filmstrip of a play up to and including the action of that number. */
    public List<Frame> film(int play, int action) {
        List<Frame> frames = new ArrayList<>();
        ScreenRef last = null;
        for (Event event : events()) {
            if (event instanceof Event.ScenarioStarted started && started.play() == play) {
                frames.clear();
                last = started.first();
            } else if (event instanceof Event.Acted acted && acted.play() == play && acted.number() <= action) {
                frames.add(new Frame(acted.before(), acted.move()));
                last = acted.after();
            }
        }
        if (last != null) {
            frames.add(new Frame(last, null));
        }
        return frames;
    }
}
