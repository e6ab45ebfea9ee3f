package showrunner.links.suspects;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.device.ControlRef;
import showrunner.device.DeviceEvent;
import showrunner.device.MethodRun;
import showrunner.graph.links.StoryLinks;
import showrunner.links.changes.PartChange;
import showrunner.links.recording.R8Mapping;
import showrunner.links.recording.ShownSources;
import showrunner.links.recording.StackFrames;
import showrunner.links.source.FileRole;
import showrunner.links.source.SourceFile;
import showrunner.links.source.SourcePart;
import showrunner.links.source.SourcePlace;
import showrunner.links.source.SourceTree;
import showrunner.reports.text.Plain;

/** The clues that any device gives: stack traces, the activity, the ids and words at fault, and what has changed. */
final class SourceClues {
    private static final double TOP_FRAME = 12;
    private static final double LOGGED_FRAME = 1;
    private static final double ACTIVITY = 0.3;
    private static final double NAMED = 0.5;
    private static final double LAYOUT_AT_FAULT = 1.5;
    private static final int MOST_WORDS = 10;

    private final SourceTree tree;
    private final R8Mapping mapping;
    private final ShownSources screens;
    private final RecentChange recent;

    SourceClues(SourceTree tree, R8Mapping mapping, RecentChange recent) {
        this.tree = tree;
        this.mapping = mapping;
        this.screens = new ShownSources(tree);
        this.recent = recent;
    }

    List<Clue> of(ShownFault fault) {
        String log = fault.acted(fault.action()).stream()
                .flatMap(acted -> acted.events().stream())
                .filter(event -> event.kind() == DeviceEvent.Kind.LOG)
                .map(DeviceEvent::text)
                .collect(Collectors.joining("\n"));
        return Stream.of(
                        frames(fault.trace(), TOP_FRAME, "the stack trace"),
                        frames(log, LOGGED_FRAME, "a stack trace in the log"),
                        screen(fault),
                        names(fault),
                        changes(fault))
                .flatMap(List::stream)
                .toList();
    }

    private List<Clue> frames(String trace, double weight, String where) {
        List<Clue> clues = new ArrayList<>();
        for (MethodRun frame : StackFrames.in(trace, mapping)) {
            tree.fileOf(frame)
                    .ifPresent(file -> clues.add(new Clue(
                            Clue.Sign.FRAME,
                            file,
                            frame.lines().isEmpty() ? 0 : frame.lines().get(0),
                            frame.method(),
                            weight / Math.pow(1 + clues.size(), 2),
                            (clues.isEmpty() ? "The app's top frame" : "The app's frame " + (clues.size() + 1)) + " in "
                                    + where)));
        }
        return clues;
    }

    private List<Clue> screen(ShownFault fault) {
        List<Clue> clues = new ArrayList<>();
        for (String activity : fault.last().activities()) {
            tree.fileOf(activity)
                    .ifPresent(file -> clues.add(
                            new Clue(Clue.Sign.SCREEN, file, 0, "", ACTIVITY, "Its activity was on the screen")));
        }
        if (inferred(fault)) {
            screens.of(fault.last(), fault.play().basis())
                    .forEach((file, how) -> clues.add(new Clue(
                            Clue.Sign.SCREEN,
                            file,
                            0,
                            "",
                            ACTIVITY / (file.role() == FileRole.CODE ? 2 : 4),
                            "The failing action " + how)));
        }
        return clues;
    }

    private List<Clue> names(ShownFault fault) {
        List<Clue> clues = new ArrayList<>();
        for (int number = Math.max(1, fault.action() - 2); number <= fault.action(); number++) {
            String id = fault.acted(number)
                    .map(acted -> acted.move().control())
                    .map(ControlRef::id)
                    .orElse("");
            clues.addAll(naming(
                    fault,
                    "id/" + id,
                    NAMED * fault.weight(number),
                    false,
                    "Names the control of " + fault.name(number)));
        }
        for (String id : fault.ids()) {
            clues.addAll(naming(fault, "id/" + id, NAMED, fault.display(), "Names the view at fault, " + id));
        }
        List<String> words = fault.words().stream().limit(MOST_WORDS).toList();
        for (String text : words) {
            screens.strings(text)
                    .forEach(name -> clues.addAll(naming(
                            fault,
                            name,
                            NAMED / Math.sqrt(words.size()),
                            false,
                            "Uses the text \"" + Plain.line(text, 60) + "\"")));
        }
        return clues;
    }

    /** The more files name a resource, the less that says of each. */
    private List<Clue> naming(ShownFault fault, String resource, double weight, boolean layouts, String why) {
        List<SourcePlace> users = tree.users(resource).stream()
                .filter(user -> user.file().role() == FileRole.CODE
                        ? inferred(fault) || fault.nearness(user) > 0
                        : layouts && shows(fault, user.file()))
                .toList();
        double share = 1
                / Math.sqrt(Math.max(
                        1, users.stream().map(SourcePlace::file).distinct().count()));
        return users.stream()
                .map(user -> new Clue(
                        Clue.Sign.NAME,
                        user.file(),
                        user.part().lineNaming(resource.substring(resource.indexOf('/') + 1)),
                        "",
                        (user.file().role() == FileRole.CODE
                                        ? weight * (inferred(fault) ? 1 : fault.nearness(user))
                                        : LAYOUT_AT_FAULT)
                                * share,
                        why))
                .toList();
    }

    private List<Clue> changes(ShownFault fault) {
        Set<String> strings = fault.words().stream()
                .flatMap(text -> screens.strings(text).stream())
                .collect(Collectors.toSet());
        Set<String> shown = inferred(fault)
                ? fault.window().values().stream()
                        .flatMap(links -> screens.of(links, fault.play().basis()).keySet().stream())
                        .map(SourceFile::path)
                        .collect(Collectors.toSet())
                : screens.layouts(fault.last().ids()).stream()
                        .map(SourceFile::path)
                        .collect(Collectors.toSet());
        List<Clue> clues = new ArrayList<>();
        for (PartChange change : recent.change().parts()) {
            boolean met = fault.nearness(change.place()) > 0
                    || shown.contains(change.file().path())
                    || strings.contains(change.part().name());
            // On a phone, code may have run of which no screen tells.
            double weight = met ? 1 : inferred(fault) && change.file().role() == FileRole.CODE ? 0.2 : 0;
            if (weight > 0 && change.part().kind() != SourcePart.Kind.IMPORT) {
                int line = change.sort() == PartChange.Sort.REMOVED ? 0 : change.line();
                tree.file(change.file().path())
                        .ifPresent(file -> clues.add(new Clue(
                                Clue.Sign.CHANGE,
                                file,
                                line,
                                "",
                                weight * recent.weight(),
                                change.part().title() + " changed " + recent.when())));
            }
        }
        return clues;
    }

    private boolean shows(ShownFault fault, SourceFile layout) {
        return screens.layouts(fault.last().ids()).contains(layout);
    }

    private static boolean inferred(ShownFault fault) {
        return fault.play().basis() == StoryLinks.Basis.INFERRED;
    }
}
