package showrunner.device;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DevicesTest {
    private static Device open(String device, String app) {
        return Devices.open(new DeviceRequest(device, app, Map.of(), Path.of("unused"), note -> {}, Map.of()));
    }

    @Test
    void anUnknownKindIsRefusedWithoutQuotingItsAddress() {
        assertThatThrownBy(() -> open("apium:me:key", "org.example.app"))
                .isInstanceOf(BadDeviceException.class)
                .hasMessage("Unknown device \"apium:…\". Use embedded, adb, adb:SERIAL or appium:URL.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"appium", "appium:", "appium:4723", "appium:ftp://", "appium:http://a b"})
    void appiumNeedsAnAddress(String device) {
        assertThatThrownBy(() -> open(device, "org.example.app"))
                .isInstanceOf(BadDeviceException.class)
                .hasMessageContaining("such as appium:http://127.0.0.1:4723");
    }

    @Test
    void withoutAdbTheEmbeddedDeviceIsSuggested() {
        assertThatThrownBy(() -> open("", "org.example.app"))
                .isInstanceOf(DeviceException.class)
                .hasMessageContainingAll("apt install adb", "--device embedded");
    }

    @Test
    void aWebAppNeedsAppium() {
        assertThatThrownBy(() -> open("adb", "https://"))
                .isInstanceOf(BadAppException.class)
                .hasMessageContaining("--device appium:URL");
    }
}
