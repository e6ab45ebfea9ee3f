package showrunner.reports.html;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.device.DeviceInfo;
import showrunner.reports.evidence.Shot;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.StoryResult;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;
import showrunner.reports.text.RunOutcome;

/** What the templates ask of a run. */
record ReportPage(Run run, EmbeddedPictures pictures) {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    RunOutcome outcome() {
        return new RunOutcome(run);
    }

    String headline() {
        long defects = run.findings().stream().filter(Finding::open).count();
        String found = defects == 0 ? "No defects" : Plain.count(defects, "defect");
        return switch (run.command()) {
            case "explore" -> found + " while exploring";
            case "reproduce" ->
                run.events(Event.Matched.class).isEmpty() ? "Reproducing a bug report" : "Reproducing a recording";
            default -> found + " in " + Plain.count(run.plays().size(), "scenario") + shortfall();
        };
    }

    /** "No defects" alone would read as a pass. */
    private String shortfall() {
        return Stream.of(StoryResult.FAILED, StoryResult.INCOMPLETE)
                .filter(result -> outcome().count(result) > 0)
                .map(result -> ", " + outcome().count(result) + " " + Json.word(result))
                .collect(Collectors.joining());
    }

    String app() {
        return devices()
                .map(device -> (device.app() + " " + device.appVersion()).strip())
                .findFirst()
                .orElseGet(() -> run.start().map(Event.RunStarted::app).orElse(""));
    }

    String deviceNames() {
        return devices().map(DeviceInfo::name).distinct().collect(Collectors.joining(", "));
    }

    String date() {
        return run.start().map(start -> DATE.format(start.at())).orElse("");
    }

    int actions() {
        return run.plays().stream().mapToInt(play -> play.actions().size()).sum();
    }

    List<Event.Noted> notes() {
        return run.events(Event.Noted.class).stream()
                .filter(note -> note.play() == Event.NONE)
                .toList();
    }

    /** A play that went well stays folded, unless it is the only one. */
    boolean unfolded(Play play) {
        return run.plays().size() == 1
                || (play.result() != StoryResult.COMPLETED && play.result() != StoryResult.SKIPPED)
                || !play.findings().isEmpty();
    }

    /** The scenario's preconditions, then any that were assumed in other words. */
    List<String> preconditions(Play play) {
        return Stream.concat(
                        play.scenario().preconditions().stream(),
                        play.events(Event.Assumed.class).stream().map(Event.Assumed::precondition))
                .distinct()
                .toList();
    }

    boolean assumed(Play play, String precondition) {
        return play.events().contains(new Event.Assumed(play.number(), precondition));
    }

    List<Finding> findings(Play play, Event.Acted action) {
        return play.findings().stream()
                .filter(finding -> finding.play() == play.number() && finding.action() == action.number())
                .toList();
    }

    /** The screen after an action, with the fault marked if a finding shows on this very picture. */
    Shot after(Play play, Event.Acted action) {
        return findings(play, action).stream()
                .flatMap(finding -> finding.shots().stream())
                .filter(shot -> shot.mark() != null
                        && shot.screen().picture().equals(action.after().picture()))
                .findFirst()
                .orElse(Shot.plain(action.after(), "After: " + action.move().sentence()));
    }

    Optional<Event.Judged> judgement(Play play, Event.Acted action) {
        return play.events(Event.Judged.class).stream()
                .filter(judged -> judged.number() == action.number())
                .reduce((earlier, later) -> later);
    }

    /** Whether the page shows the action after which the finding showed. */
    boolean shows(Finding finding) {
        return run.plays().stream()
                .filter(play -> play.number() == finding.play())
                .flatMap(play -> play.actions().stream())
                .anyMatch(action -> action.number() == finding.action());
    }

    private Stream<DeviceInfo> devices() {
        return run.plays().stream()
                .flatMap(play -> Stream.ofNullable(play.start().device()));
    }
}
