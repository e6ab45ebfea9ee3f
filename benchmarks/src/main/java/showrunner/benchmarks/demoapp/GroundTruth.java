package showrunner.benchmarks.demoapp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import showrunner.device.Device;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;
import showrunner.device.Observation;

/**
 * Plays the steps of every seeded bug on both builds, and checks that it shows on the buggy one alone. The last screens
 * are kept in target/ground-truth, since a display fault can only be seen.
 */
public final class GroundTruth {
    private final Path demo = Path.of(System.getProperty("showrunner.home"), "demo");
    private final Path pictures = Path.of(System.getProperty("showrunner.checkout"), "target", "ground-truth");
    private final JsonNode truth;

    private final List<JsonNode> bugs;

    /** @param switches the bugs to check; none for all */
    private GroundTruth(List<String> switches) throws IOException {
        truth = new ObjectMapper().readTree(demo.resolve("bugs.json").toFile());
        bugs = truth.get("bugs")
                .valueStream()
                .filter(bug -> switches.isEmpty()
                        || switches.contains(bug.get("switch").asText()))
                .toList();
        if (bugs.size() < switches.size()) {
            throw new IllegalArgumentException("Not all of " + switches + " are in bugs.json.");
        }
    }

    public static void main(String[] arguments) throws IOException {
        System.exit(new GroundTruth(List.of(arguments)).holds() ? 0 : 1);
    }

    private boolean holds() throws IOException {
        Files.createDirectories(pictures);
        List<StepsEnd> buggy = playAll("buggy");
        List<StepsEnd> fixed = playAll("fixed");
        int held = 0;
        for (int i = 0; i < buggy.size(); i++) {
            JsonNode bug = bugs.get(i);
            List<String> objections = objections(bug, buggy.get(i), fixed.get(i));
            held += objections.isEmpty() ? 1 : 0;
            String verdict = objections.isEmpty() ? "holds" : String.join("; ", objections);
            System.out.printf("%-32s %s%n", bug.get("switch").asText(), verdict);
        }
        System.out.printf("%d of %d bugs show on the buggy build alone. Pictures: %s%n", held, buggy.size(), pictures);
        return held == buggy.size();
    }

    private List<StepsEnd> playAll(String build) throws IOException {
        String apk = demo.resolve(build + ".apk").toString();
        var request = new DeviceRequest("embedded", apk, Map.of(), pictures, System.err::println);
        List<StepsEnd> outcomes = new ArrayList<>();
        try (Device device = Devices.open(request)) {
            for (JsonNode bug : bugs) {
                StepsEnd outcome = play(device, bug.get("steps"));
                outcomes.add(outcome);
                Files.write(
                        pictures.resolve(bug.get("switch").asText() + "-" + build + ".png"),
                        outcome.screen().screenshot().png());
            }
        }
        return outcomes;
    }

    private static StepsEnd play(Device device, JsonNode steps) {
        device.reset(true);
        Observation seen = device.observe();
        for (JsonNode step : steps) {
            if (seen.events().stream().anyMatch(event -> event.kind() == DeviceEvent.Kind.CRASH)) {
                return new StepsEnd(seen.screen(), seen.events(), Optional.of("a crash before " + step));
            }
            try {
                device.perform(ScriptedSteps.action(step.asText(), seen.screen()));
            } catch (NoSuchElementException missing) {
                return new StepsEnd(seen.screen(), seen.events(), Optional.ofNullable(missing.getMessage()));
            }
            seen = device.observe();
        }
        return new StepsEnd(seen.screen(), seen.events(), Optional.empty());
    }

    private List<String> objections(JsonNode bug, StepsEnd buggy, StepsEnd fixed) {
        List<String> objections = new ArrayList<>();
        buggy.obstacle().ifPresent(obstacle -> objections.add("on the buggy build: " + obstacle));
        fixed.obstacle().ifPresent(obstacle -> objections.add("on the fixed build: " + obstacle));
        if (!showsFault(bug, buggy, fixed)) {
            objections.add("not as described on the buggy build");
        }
        for (DeviceEvent.Kind fatal : List.of(DeviceEvent.Kind.CRASH, DeviceEvent.Kind.ANR)) {
            fixed.event(fatal).ifPresent(text -> objections.add("the fixed build fails: " + text));
        }
        JsonNode onlyBuggy = bug.get("onlyBuggy");
        if (!onlyBuggy.isNull() && (!buggy.says(onlyBuggy.asText()) || fixed.says(onlyBuggy.asText()))) {
            objections.add(onlyBuggy + " is not on the buggy build alone");
        }
        JsonNode onlyFixed = bug.get("onlyFixed");
        if (!onlyFixed.isNull() && (!fixed.says(onlyFixed.asText()) || buggy.says(onlyFixed.asText()))) {
            objections.add(onlyFixed + " is not on the fixed build alone");
        }
        return objections;
    }

    private boolean showsFault(JsonNode bug, StepsEnd buggy, StepsEnd fixed) {
        return switch (bug.get("kind").asText()) {
            case "crash" ->
                buggy.crashedWith(
                        bug.get("exception").asText(),
                        bug.get("topFrame").asText(),
                        truth.get("app").asText());
            case "anr" -> buggy.event(DeviceEvent.Kind.ANR).isPresent();
            default ->
                buggy.event(DeviceEvent.Kind.CRASH).isEmpty()
                        && (bug.hasNonNull("onlyBuggy")
                                || bug.hasNonNull("onlyFixed")
                                || !Arrays.equals(
                                        buggy.screen().screenshot().png(),
                                        fixed.screen().screenshot().png()));
        };
    }
}
