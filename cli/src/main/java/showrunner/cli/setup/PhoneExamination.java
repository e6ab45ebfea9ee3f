package showrunner.cli.setup;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.device.BadAppException;
import showrunner.device.DeviceException;
import showrunner.device.DeviceRequest;
import showrunner.device.selftest.SelfTest;
import showrunner.device.selftest.Trial;

/** The part of {@code doctor} that tries phones with an app of our own, if the user agrees, and writes the bundle. */
final class PhoneExamination {
    private static final String PART = "self-test";

    private final ObjectNode bundle = new ObjectMapper().createObjectNode();

    @Option(
            names = "--self-test",
            negatable = true,
            fallbackValue = "true",
            description = "Install a small app on each phone, try taps, typing, a toast, rotation, a crash and a "
                    + "freeze with it, and remove it. Default: ask, at a terminal.")
    private @Nullable Boolean agreed;

    @Option(
            names = "--bundle",
            paramLabel = "FILE",
            description = "Where the self-test writes its record for a bug report. Default: showrunner-doctor.json")
    private Path file = Path.of("showrunner-doctor.json");

    /** @param phones those that were found ready */
    void examine(List<DeviceRequest> phones, CommonOptions common, Consumer<Diagnosis> tell) {
        if (phones.isEmpty()) {
            if (Boolean.TRUE.equals(agreed)) {
                tell.accept(
                        Diagnosis.note(PART, "There is no phone to try. Name one with --device adb or appium:URL."));
            }
            return;
        }
        if (!(agreed == null ? ask(common, phones.size()) : agreed)) {
            tell.accept(Diagnosis.note(PART, "Taps and typing were not tried. Run: showrunner doctor --self-test"));
            return;
        }
        bundle.put(
                        "showrunner",
                        Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "unreleased"))
                .put("java", System.getProperty("java.version"))
                .put("system", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        ArrayNode records = bundle.putArray("phones");
        phones.forEach(phone -> examine(phone, records.addObject(), tell));
        tell.accept(Diagnosis.of("bundle", this::write));
    }

    private static void examine(DeviceRequest phone, ObjectNode record, Consumer<Diagnosis> tell) {
        record.put("through", phone.device().startsWith("appium") ? "appium" : "adb");
        ArrayNode trials = record.putArray("trials");
        try {
            record.put("device", SelfTest.run(phone, trial -> {
                tell.accept(diagnosis(trial));
                trials.addObject()
                        .put("name", trial.name())
                        .put("outcome", trial.outcome().name().toLowerCase(Locale.ROOT))
                        .put("millis", trial.millis())
                        .putPOJO("evidence", trial.evidence());
            }));
            tell.accept(new Diagnosis(PART, Diagnosis.Status.OK, "The app is removed."));
        } catch (DeviceException | BadAppException e) {
            record.putPOJO("error", SelfTest.trace(e));
            tell.accept(new Diagnosis(PART, Diagnosis.Status.PROBLEM, String.valueOf(e.getMessage())));
        }
    }

    private static Diagnosis diagnosis(Trial trial) {
        Diagnosis.Status status = switch (trial.outcome()) {
            case WORKS -> Diagnosis.Status.OK;
            case LIMITED -> Diagnosis.Status.NOTE;
            case FAILS -> Diagnosis.Status.PROBLEM;
        };
        return new Diagnosis(trial.name(), status, trial.message());
    }

    private static boolean ask(CommonOptions common, int phones) {
        String where = phones == 1 ? "the phone" : "each of the " + phones + " phones";
        String question = "Install a small test app on " + where + ", try it for about a minute, and remove it?";
        return common.terminal().live() && common.terminal().agrees(question, false);
    }

    private String write() {
        try {
            Files.writeString(file, bundle.toPrettyString() + "\n");
        } catch (IOException e) {
            throw new UsageException(file + " cannot be written. Choose another file with --bundle.");
        }
        return file + " can go with a bug report. It holds no picture, serial number, address or other app's data.";
    }
}
