package showrunner.links.recording;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceInfo;
import showrunner.device.MethodRun;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.graph.links.StepLinks;
import showrunner.graph.links.StoryLinks;
import showrunner.links.source.SourceTree;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.journal.CodeLog;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.StepResult;
import showrunner.scenarios.Scenario;

/**
 * What each action of one play reached.
 *
 * @param byAction by the action's number; 0 is the app's start
 * @param shrunk whether code was recorded under names that no mapping file gave back, and so was left out
 */
public record PlayLinks(Play play, StoryLinks.Basis basis, SortedMap<Integer, StepLinks> byAction, boolean shrunk) {
    private static final Pattern SHRUNK_NAME = Pattern.compile("[A-Za-z]{1,2}\\d{0,2}|[a-z][a-z\\d]{2}");
    private static final int MOST_TEXTS = 200;
    private static final int LONGEST_TEXT = 300;

    public static PlayLinks of(Run run, Play play, R8Mapping mapping) {
        Map<Integer, List<MethodRun>> code = new HashMap<>();
        CodeLog.of(run.folder(), play.number())
                .read()
                .forEach((action, methods) -> code.put(
                        action,
                        methods.stream()
                                .flatMap(method -> mapping.retrace(method).stream())
                                .filter(method -> MethodRun.isRecorded(method.type()))
                                .toList()));
        boolean shrunk = looksShrunk(code);
        if (shrunk) {
            code.clear();
        }
        Map<ScreenRef, Screen> loaded = new HashMap<>();
        Function<Stream<ScreenRef>, List<Screen>> ownScreens =
                refs -> refs.map(ref -> loaded.computeIfAbsent(ref, run::screen))
                        .filter(screen -> inApp(screen, play))
                        .toList();
        SortedMap<Integer, StepLinks> byAction = new TreeMap<>();
        byAction.put(
                0,
                links(
                        Event.NONE,
                        code.getOrDefault(0, List.of()),
                        ownScreens.apply(Stream.ofNullable(play.start().first())),
                        List.of(),
                        mapping));
        Set<Integer> restarts = restartsAfterCrashes(play);
        for (Event.Acted acted : play.actions()) {
            byAction.put(
                    acted.number(),
                    links(
                            acted.phase() == Phase.STORY && !restarts.contains(acted.number())
                                    ? acted.step()
                                    : Event.NONE,
                            code.getOrDefault(acted.number(), List.of()),
                            // What shows after a crash was put there by the system, which may start the app again.
                            ownScreens.apply(
                                    fatal(acted)
                                            ? Stream.of(acted.before())
                                            : Stream.of(acted.before(), acted.after())),
                            acted.events(),
                            mapping));
        }
        StoryLinks.Basis recorded = mapping.isEmpty() ? StoryLinks.Basis.RECORDED : StoryLinks.Basis.RETRACED;
        return new PlayLinks(play, code.isEmpty() ? StoryLinks.Basis.INFERRED : recorded, byAction, shrunk);
    }

    /** Changes when the story is edited in a way that may change what it reaches or finds. */
    public static String wording(Scenario story) {
        List<String> parts = new ArrayList<>(story.preconditions());
        story.steps().forEach(step -> parts.add(step.text() + step.expectations()));
        parts.addAll(story.expected());
        return Fingerprint.of(parts);
    }

    /**
     * The links by step, without side quests.
     *
     * @param tree null if the source is not at hand
     */
    public StoryLinks story(@Nullable SourceTree tree) {
        Set<Integer> detours = play.actions().stream()
                .filter(acted -> acted.phase() == Phase.DETOUR || acted.phase() == Phase.EXPLORE)
                .map(Event.Acted::number)
                .collect(Collectors.toSet());
        Map<Integer, List<StepLinks>> bySteps = new TreeMap<>();
        byAction.forEach((number, links) -> {
            if (!detours.contains(number)) {
                bySteps.computeIfAbsent(links.step(), step -> new ArrayList<>()).add(links);
            }
        });
        List<StepLinks> steps = bySteps.values().stream().map(this::joined).toList();
        Map<String, String> sources = new TreeMap<>();
        if (tree != null && basis == StoryLinks.Basis.INFERRED) {
            var screens = new ShownSources(tree);
            steps.stream()
                    .flatMap(step -> screens.of(step, basis).keySet().stream())
                    .forEach(file -> sources.put(file.path(), file.fingerprint()));
        } else if (tree != null) {
            steps.stream()
                    .flatMap(step -> step.methods().stream())
                    .flatMap(method -> tree.fileOf(method).stream())
                    .forEach(file -> sources.put(file.path(), file.fingerprint()));
        }
        boolean complete = play.steps().stream().allMatch(step -> step.outcome() == StepResult.Outcome.PLAYED);
        Scenario story = play.scenario();
        return new StoryLinks(story.id(), story.name(), wording(story), complete, basis, steps, sources);
    }

    /** The numbers of the actions that started the app again after a crash, or waited for it to load then. */
    private static Set<Integer> restartsAfterCrashes(Play play) {
        Set<Integer> restarts = new HashSet<>();
        boolean died = false;
        for (Event.Acted acted : play.actions()) {
            ActionKind kind = acted.move().action().kind();
            if ((died && kind == ActionKind.RESTART)
                    || (kind == ActionKind.WAIT && restarts.contains(acted.number() - 1))) {
                restarts.add(acted.number());
            }
            died = fatal(acted);
        }
        return restarts;
    }

    private static boolean fatal(Event.Acted acted) {
        return acted.events().stream().anyMatch(event -> event.kind().fatal());
    }

    /** The home screen, a system prompt and other apps are none of the app's code. */
    private static boolean inApp(Screen screen, Play play) {
        DeviceInfo device = play.start().device();
        return device == null || screen.app().isEmpty() || screen.app().equals(device.app());
    }

    private StepLinks joined(List<StepLinks> actions) {
        return new StepLinks(
                actions.get(0).step(),
                all(actions, StepLinks::methods),
                all(actions, StepLinks::activities),
                all(actions, StepLinks::ids),
                basis == StoryLinks.Basis.INFERRED ? all(actions, StepLinks::texts) : List.of());
    }

    private static <T> List<T> all(List<StepLinks> actions, Function<StepLinks, List<T>> part) {
        return actions.stream()
                .flatMap(action -> part.apply(action).stream())
                .distinct()
                .toList();
    }

    private static StepLinks links(
            int step, List<MethodRun> ran, List<Screen> screens, List<DeviceEvent> events, R8Mapping mapping) {
        Stream<MethodRun> frames = events.stream()
                .flatMap(event -> StackFrames.in(event.text(), mapping).stream())
                .filter(frame ->
                        MethodRun.isRecorded(frame.type()) && !frame.type().matches("(java|com\\.android|dalvik)\\..*"))
                .filter(frame -> ran.stream()
                        .noneMatch(method -> method.type().equals(frame.type())
                                && method.method().equals(frame.method())));
        List<Node> nodes = screens.stream().flatMap(Screen::nodes).toList();
        Stream<String> texts = Stream.concat(
                events.stream()
                        .filter(event -> event.kind() == DeviceEvent.Kind.TOAST)
                        .map(DeviceEvent::text),
                nodes.stream()
                        .flatMap(node -> Stream.of(
                                node.has(Node.Flag.EDITABLE) ? "" : node.text(), node.description(), node.hint())));
        return new StepLinks(
                step,
                Stream.concat(ran.stream(), frames).toList(),
                screens.stream()
                        .map(screen -> mapping.type(screen.activity()))
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .toList(),
                nodes.stream()
                        .map(Node::id)
                        .filter(id -> !id.isEmpty() && !id.startsWith("android:"))
                        .map(id -> id.substring(id.indexOf('/') + 1))
                        .distinct()
                        .toList(),
                texts.filter(text -> !text.isBlank() && text.length() <= LONGEST_TEXT)
                        .distinct()
                        .limit(MOST_TEXTS)
                        .toList());
    }

    private static boolean looksShrunk(Map<Integer, List<MethodRun>> code) {
        List<String> types = code.values().stream()
                .flatMap(List::stream)
                .map(MethodRun::type)
                .distinct()
                .map(type -> type.replaceFirst("^.*\\.", "").replaceFirst("\\$.*", ""))
                .toList();
        return 3 * types.stream().filter(SHRUNK_NAME.asMatchPredicate()).count() > types.size();
    }
}
