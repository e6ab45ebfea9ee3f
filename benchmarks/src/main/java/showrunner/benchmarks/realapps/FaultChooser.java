package showrunner.benchmarks.realapps;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import showrunner.benchmarks.faults.ApkCode;
import showrunner.benchmarks.faults.FaultKind;
import showrunner.benchmarks.faults.PlantedFault;
import showrunner.benchmarks.faults.ReachMarkers;
import showrunner.benchmarks.realapps.SuiteApp.Planted;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;
import showrunner.device.embedded.EmbeddedDevice;

/**
 * Draws faults by lot from those on the stories' paths, a kind at a time, and keeps each that a scripted play shows to
 * a user. One that crashes the app is not kept: any tool finds those.
 */
final class FaultChooser {
    private static final long SEED = 1;
    private static final int MOST_MARKED_OF_A_KIND = 400;

    private final SuiteApp app;
    private final ApkCode code;
    private final EmbeddedDevice device;
    private final Consumer<String> progress;
    private final Map<String, ScriptedPlay> unchanged = new HashMap<>();

    FaultChooser(SuiteApp app, ApkCode code, EmbeddedDevice device, Consumer<String> progress) {
        this.app = app;
        this.code = code;
        this.device = device;
        this.progress = progress;
    }

    /** Up to so many faults of these kinds, for at most so many plays. */
    List<Planted> choose(List<String> stories, List<FaultKind> kinds, int wanted, int plays) {
        var kept = new ArrayList<Planted>();
        for (Planted candidate :
                candidates(stories, kinds).stream().limit(plays).toList()) {
            if (kept.size() < wanted) {
                Optional<String> sight = sightOf(candidate.story(), candidate.fault())
                        .filter(seen ->
                                kept.stream().noneMatch(other -> other.sight().equals(seen)));
                progress.accept(candidate.story() + " " + candidate.fault() + ": " + sight.orElse("not kept"));
                sight.ifPresent(seen -> kept.add(new Planted(candidate.story(), candidate.fault(), seen)));
            }
        }
        return kept;
    }

    /** What a user sees of the fault in the story, if anything. */
    private Optional<String> sightOf(String story, PlantedFault fault) {
        ScriptedPlay right = Objects.requireNonNull(unchanged.get(story));
        boolean toTheEnd = fault.kind().changesOnlyValues();
        device.replaceClasses(code.plant(fault));
        try {
            ScriptedPlay faulty = ScriptedPlay.on(
                    device,
                    right.script(),
                    play -> !toTheEnd && play.differenceFrom(right).isPresent());
            return faulty.died() || (toTheEnd && !faulty.finished()) ? Optional.empty() : faulty.differenceFrom(right);
        } catch (DeviceException e) {
            progress.accept(e.getMessage());
            return Optional.empty();
        }
    }

    /** Plays each story with markers. Two plays that differ could show any fault, so a story counts only until they do. */
    private List<Planted> candidates(List<String> stories, List<FaultKind> kinds) {
        var lot = new Random(SEED);
        var all = new ArrayList<>(code.faults(app.packages()));
        Collections.shuffle(all, lot);
        var markers = new ReachMarkers(kinds.stream()
                .flatMap(kind ->
                        all.stream().filter(fault -> fault.kind() == kind).limit(MOST_MARKED_OF_A_KIND))
                .toList());
        byte[] marked = markers.dex(code);
        var reached = new ArrayList<Planted>();
        for (String story : stories) {
            if (app.script(story).bug().isEmpty()) {
                ScriptedPlay right = playUnchanged(story);
                device.replaceClasses(marked);
                ScriptedPlay.on(device, right.script()).whileLike(right).ifPresent(play -> {
                    unchanged.put(story, play);
                    play.events(DeviceEvent.Kind.LOG)
                            .flatMap(line -> markers.announcedBy(line).stream())
                            .distinct()
                            .filter(fault -> fault.kind() != FaultKind.LOST_STATE
                                    || play.script().moves().contains("landscape"))
                            .forEach(fault -> reached.add(new Planted(story, fault, "")));
                });
            }
        }
        Collections.shuffle(reached, lot);
        return byTurns(reached);
    }

    /** Each fault once: one of each kind, then a second of each, and so on. */
    private static List<Planted> byTurns(List<Planted> reached) {
        var turns = new LinkedHashMap<Planted, Integer>();
        for (Planted candidate : reached) {
            if (turns.keySet().stream().noneMatch(other -> other.fault().equals(candidate.fault()))) {
                long turn = turns.keySet().stream()
                        .filter(other ->
                                other.fault().kind() == candidate.fault().kind())
                        .count();
                turns.put(candidate, (int) turn);
            }
        }
        return turns.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private ScriptedPlay playUnchanged(String story) {
        device.replaceClasses(new byte[0]);
        ScriptedPlay play = ScriptedPlay.on(device, app.script(story));
        if (!play.finished() || !play.script().endsOn(play.last().screen())) {
            throw new IllegalStateException("The script of " + app.storyFile(story) + " ends after move "
                    + (play.seen().size() - 1) + " on "
                    + Sight.texts(play.last().screen()));
        }
        return play;
    }
}
