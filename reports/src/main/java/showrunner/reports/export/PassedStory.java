package showrunner.reports.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.Node;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.export.ExportedTest.Checkpoint;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.StoryResult;
import showrunner.reports.storage.BadRequestException;

/** A story as it was played, as a test. An expectation is asserted by the texts of it that its screen bore out. */
final class PassedStory {
    private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"“”]++)[\"”]");
    private static final Pattern DENIAL =
            Pattern.compile("(?i)\\b(?:no|not|never|gone|disappears?|disappeared|hidden|removed|deleted)\\b|n['’]t\\b");
    private static final Pattern ABOUT_PRESENCE = Pattern.compile(
            "(?i)\\b(?:shown?|shows|see|sees|visible|listed|lists|displayed|displays|appears?|says|reads|contains|there|gone|disappear\\w*|hidden|removed|deleted|opens?)\\b");

    private final Run run;
    private final Play play;
    private final List<Event.Acted> actions;

    /** @throws BadRequestException if it did not pass, or strayed from its steps */
    PassedStory(Run run, Play play) {
        this.run = run;
        this.play = play;
        this.actions = play.actions();
        String story = "the story " + play.scenario().id();
        if (play.result() != StoryResult.COMPLETED || !play.findings().isEmpty()) {
            throw new BadRequestException(story + " did not pass in run " + run.name()
                    + ". Export its findings instead, or name another run with --run.");
        }
        if (play.start().device() == null || actions.isEmpty()) {
            throw new BadRequestException(story + " did nothing on a device, so it has no test to export.");
        }
        if (actions.stream().anyMatch(acted -> acted.phase() == Phase.DETOUR || acted.phase() == Phase.EXPLORE)) {
            throw new BadRequestException(
                    story + " strayed from its steps in run " + run.name() + ". Play it again with no --curiosity.");
        }
    }

    ExportedTest test() {
        List<Checkpoint> checkpoints = new ArrayList<>();
        for (Event.Checked check : play.expectations()) {
            int after = done(check.step());
            List<Assertions> assertions = after == 0 ? List.of() : assertions(check, after);
            checkpoints.add(new Checkpoint(after, check.text(), assertions));
        }
        var alive = new Assertions(true, Optional.empty(), Optional.empty());
        checkpoints.add(new Checkpoint(actions.size(), "The app has not crashed.", List.of(alive)));
        return new ExportedTest(
                "story",
                play.scenario().id(),
                Objects.requireNonNull(play.start().device()).app(),
                play.scenario().name(),
                play.scenario().preconditions(),
                actions.stream()
                        .map(acted -> ExportedMove.of(acted.move(), acted.before(), nodes(acted.before())))
                        .toList(),
                checkpoints);
    }

    /** How many actions were done when that step had been played. */
    private int done(int step) {
        int done = 0;
        for (int at = 0; at < actions.size(); at++) {
            if (actions.get(at).phase() == Phase.STORY ? actions.get(at).step() <= step : done == at) {
                done = at + 1;
            }
        }
        return done;
    }

    /** A text says nothing of "Save is disabled" or "Milk is first", so those get no assertion. */
    private List<Assertions> assertions(Event.Checked check, int after) {
        String unquoted = QUOTED.matcher(check.text()).replaceAll(" ");
        if (!ABOUT_PRESENCE.matcher(unquoted).find()) {
            return List.of();
        }
        boolean denied = DENIAL.matcher(unquoted).find();
        List<String> shown = texts(actions.get(after - 1).after());
        List<String> quoted = QUOTED.matcher(check.text())
                .results()
                .map(found -> found.group(1))
                .filter(text -> !text.contains("${"))
                .toList();
        List<String> named = quoted.isEmpty() ? changedTexts(check, after, denied) : quoted;
        return named.stream()
                .filter(text -> shown.stream().anyMatch(line -> line.contains(text)) != denied)
                .map(text -> new Assertions(
                        false,
                        Optional.of(text).filter(any -> !denied),
                        Optional.of(text).filter(any -> denied)))
                .toList();
    }

    /** The longest text that the expectation names and that its step brought to the screen, or took from it. */
    private List<String> changedTexts(Event.Checked check, int after, boolean denied) {
        List<String> before =
                texts(actions.get(Math.min(done(check.step() - 1), after - 1)).before());
        List<String> now = texts(actions.get(after - 1).after());
        String words = " " + check.text().toLowerCase(Locale.ROOT).replaceAll("[.,;]", " ") + " ";
        return (denied ? before : now)
                .stream()
                        .filter(text -> text.length() > 2 && !(denied ? now : before).contains(text))
                        .filter(text -> words.contains(" " + text.toLowerCase(Locale.ROOT) + " "))
                        .max(Comparator.comparingInt(String::length))
                        .stream()
                        .toList();
    }

    private List<String> texts(ScreenRef screen) {
        return nodes(screen).stream()
                .flatMap(node -> Stream.of(node.text(), node.description()))
                .toList();
    }

    private List<Node> nodes(ScreenRef screen) {
        return run.screens().picture(screen).isEmpty()
                ? List.of()
                : run.screen(screen).nodes().toList();
    }
}
