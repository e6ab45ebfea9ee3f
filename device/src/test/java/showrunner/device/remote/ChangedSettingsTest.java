package showrunner.device.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.DeviceException;
import showrunner.device.remote.Settings.Condition;

class ChangedSettingsTest {
    private final Map<Condition, String> values =
            new EnumMap<>(Map.of(Condition.FONT_SCALE, "1.15", Condition.DARK_MODE, "auto"));
    private final Map<Condition, String> original = Map.copyOf(values);
    private final List<String> notes = new ArrayList<>();
    private boolean unplugged;

    @TempDir
    Path folder;

    private ChangedSettings command() {
        var device = new Settings() {
            @Override
            public String read(Condition condition) {
                return values.get(condition);
            }

            @Override
            public void write(Condition condition, String value) {
                if (unplugged) {
                    throw new DeviceException("unplugged");
                }
                values.put(condition, value);
            }
        };
        return new ChangedSettings(device, ChangedSettings.file(folder, "phone"), notes::add);
    }

    @Test
    void closingRestoresTheUsersOwnValuesAndAllowsNoLaterChange() {
        ChangedSettings settings = command();
        settings.change(Condition.FONT_SCALE, "2.0");
        settings.change(Condition.FONT_SCALE, "0.5");
        settings.change(Condition.DARK_MODE, "on");

        settings.close();

        assertThatThrownBy(() -> settings.change(Condition.DARK_MODE, "on")).hasMessage("The device is closed.");
        assertThat(values).isEqualTo(original);
        assertThat(folder.resolve("changed-settings")).isEmptyDirectory();
    }

    @Test
    void whatAPulledCableLeftChangedIsRestoredByTheNextCommand() {
        ChangedSettings settings = command();
        settings.change(Condition.FONT_SCALE, "2.0");
        unplugged = true;
        settings.close();
        assertThat(notes)
                .containsExactly(
                        "Could not restore the device's font scale (the next command on it will try again): unplugged");

        assertThat(folder.resolve("cache")).doesNotExist();
        unplugged = false;
        command().restore();

        assertThat(values).isEqualTo(original);
    }

    @Test
    void aDamagedRecordPutsNothingOnTheDevice() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("changed-settings")).resolve("phone"),
                "FONT_SCALE=1; reboot\nnonsense\n");

        command().restore();

        assertThat(values).isEqualTo(original);
    }

    @Test
    void aRecordThatTheFirstReleaseLeftInTheCacheIsRestored() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("cache/changed-settings"))
                        .resolve("phone"),
                "FONT_SCALE=0.85\n");

        command().restore();

        assertThat(values).containsEntry(Condition.FONT_SCALE, "0.85");
    }
}
