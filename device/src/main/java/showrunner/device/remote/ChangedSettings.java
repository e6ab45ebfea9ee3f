package showrunner.device.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.device.DeviceException;
import showrunner.device.UnsupportedActionException;
import showrunner.device.remote.Settings.Condition;
import showrunner.text.WholeFile;

/**
 * Remembers what each condition was before a step changed it. The record is on disk before the change is made, so
 * that after a kill or a pulled cable the next command on that device puts it right.
 */
final class ChangedSettings {
    /** A value read back from the file goes into a command, so it must be no more than words and numbers. */
    private static final Pattern VALUE = Pattern.compile("[\\w. ]{1,40}");

    private final Settings settings;
    private final @Nullable Path file;
    private final Consumer<String> notes;
    private final Map<Condition, String> originals = new EnumMap<>(Condition.class);
    private boolean closed;

    ChangedSettings(Settings settings, @Nullable Path file, Consumer<String> notes) {
        this.settings = settings;
        this.file = file;
        this.notes = notes;
        load();
    }

    /** It is no part of the cache, which may be deleted. One that 0.1.0 left there is still put right. */
    static Path file(Path folder, String serial) {
        Path name = Path.of("changed-settings", serial.replaceAll("[^\\w-]", "_"));
        Path earlier = folder.resolve("cache").resolve(name);
        return Files.exists(earlier) ? earlier : folder.resolve(name);
    }

    synchronized void change(Condition condition, String value) {
        if (closed) {
            throw new DeviceException("The device is closed.");
        }
        boolean first = !originals.containsKey(condition);
        if (first) {
            originals.put(condition, settings.read(condition));
            store();
        }
        try {
            settings.write(condition, value);
        } catch (UnsupportedActionException e) {
            if (first) {
                originals.remove(condition);
                store();
            }
            throw e;
        }
    }

    /** As {@link #change}, for a condition that the device need not offer. */
    synchronized boolean changeIfOffered(Condition condition, String value) {
        try {
            change(condition, value);
            return true;
        } catch (UnsupportedActionException notOffered) {
            return false;
        }
    }

    /** Tries every condition, and says which could not be put back. */
    synchronized void restore() {
        for (Condition condition : List.copyOf(originals.keySet())) {
            try {
                settings.write(condition, originals.getOrDefault(condition, ""));
                originals.remove(condition);
            } catch (DeviceException | UnsupportedActionException e) {
                notes.accept("Could not restore the device's "
                        + condition.words()
                        + (file == null ? ": " : " (the next command on it will try again): ") + e.getMessage());
            }
            store();
        }
    }

    synchronized void close() {
        closed = true;
        restore();
    }

    private void load() {
        if (file == null || !Files.exists(file)) {
            return;
        }
        try {
            for (String line : Files.readAllLines(file)) {
                for (Condition condition : Condition.values()) {
                    String value = line.substring(line.indexOf('=') + 1);
                    if (line.startsWith(condition + "=") && VALUE.matcher(value).matches()) {
                        originals.put(condition, value);
                    }
                }
            }
            notes.accept("An earlier command left settings of this device changed; restoring them.");
        } catch (IOException e) {
            notes.accept(file + ": cannot be read, so the settings it lists stay as they are.");
        }
    }

    private void store() {
        if (file == null) {
            return;
        }
        try {
            if (originals.isEmpty()) {
                Files.deleteIfExists(file);
            } else {
                String lines =
                        originals.entrySet().stream().map(entry -> entry + "\n").collect(joining());
                WholeFile.write(file, lines.getBytes(UTF_8), false);
            }
        } catch (IOException e) {
            notes.accept(
                    file + ": cannot be written, so the device's settings are restored only if this command ends.");
        }
    }
}
