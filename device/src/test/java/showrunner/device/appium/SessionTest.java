package showrunner.device.appium;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlMatching;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.device.BadDeviceException;
import showrunner.device.DeviceRequest;
import showrunner.device.Notepad;
import showrunner.device.Point;
import showrunner.device.UnsupportedActionException;
import showrunner.device.remote.Backend;
import showrunner.device.remote.Settings;
import showrunner.device.rig.CountingTime;
import showrunner.device.rig.Patience;
import showrunner.device.rig.Programs;

/** Against a stand-in for a device cloud: its credentials, refusals and silences. */
class SessionTest {
    private static final WireMockServer CLOUD =
            new WireMockServer(options().bindAddress(Programs.HOST).dynamicPort());
    private static final Duration LONG = Duration.ofMinutes(2);
    private static final String APK =
            Path.of(System.getProperty("showrunner.home"), "demo", "fixed.apk").toString();

    private final List<String> notes = new ArrayList<>();
    private final List<Backend> opened = new ArrayList<>();
    private String address;

    @BeforeAll
    static void start() {
        CLOUD.start();
    }

    @AfterAll
    static void stop() {
        CLOUD.stop();
    }

    @BeforeEach
    void grantSessions() {
        address = "http://me:k3y-of-mine@" + Programs.HOST + ":" + CLOUD.port() + "/wd/hub";
        CLOUD.resetAll();
        CLOUD.stubFor(any(urlMatching(".*")).atPriority(9).willReturn(okJson("{\"value\": true}")));
        answer("/session", okJson("""
                {"value": {"sessionId": "s1", "capabilities": {"platformName": "Android", "deviceUDID": "X1"}}}"""));
    }

    @AfterEach
    void close() {
        opened.forEach(Backend::close);
    }

    private static void answer(String path, ResponseDefinitionBuilder response) {
        CLOUD.stubFor(any(urlEqualTo("/wd/hub" + path)).willReturn(response));
    }

    private static void answerScript(String name, ResponseDefinitionBuilder response) {
        CLOUD.stubFor(any(urlMatching(".*/execute/sync"))
                .withRequestBody(containing(name))
                .willReturn(response));
    }

    private static ResponseDefinitionBuilder error(String message) {
        return jsonResponse(Map.of("value", Map.of("error", "unknown error", "message", message)), 500);
    }

    private static List<LoggedRequest> requests(String path) {
        return CLOUD.findAll(anyRequestedFor(urlEqualTo("/wd/hub" + path)));
    }

    private static long scripts(String name) {
        return requests("/session/s1/execute/sync").stream()
                .filter(request -> request.getBodyAsString().contains(name))
                .count();
    }

    private Backend open(Map<String, Object> capabilities, Timeouts limits) {
        var request = new DeviceRequest("appium", APK, capabilities, Path.of("unused"), notes::add);
        opened.add(Appium.open(address, request, new CountingTime(), limits));
        return opened.get(opened.size() - 1);
    }

    private Backend open() {
        return open(Map.of(), Timeouts.USUAL);
    }

    @Test
    void theUsersCapabilitiesAndCredentialsReachTheCloudAndNoDataIsWiped() throws IOException {
        open(Map.of("app", "cloud://7f", "cloud:options", Map.of("project", "Soap")), Timeouts.USUAL);

        LoggedRequest start = requests("/session").get(0);
        JsonNode sent = new ObjectMapper().readTree(start.getBody()).get("capabilities");
        assertThat(sent.findValue("appium:app").asText()).isEqualTo("cloud://7f");
        assertThat(sent.findValue("cloud:options").get("project").asText()).isEqualTo("Soap");
        assertThat(sent.findValue("appium:noReset").asBoolean()).isTrue();
        assertThat(start.getHeader("Authorization")).isEqualTo("Basic bWU6azN5LW9mLW1pbmU=");
        assertThat(scripts("installApp")).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "bstack:options, projectName, Soap, 2.12.1",
        "bstack:options, appiumVersion, 2.19.0, 2.19.0",
        "sauce:options, build, 7, latest"
    })
    void aCloudIsAskedForAnAppiumThatHasOurCommands(String options, String name, String value, String version)
            throws IOException {
        open(Map.of("app", "cloud://7f", options, Map.of(name, value)), Timeouts.USUAL);

        JsonNode sent = new ObjectMapper()
                .readTree(requests("/session").get(0).getBody())
                .findValue(options);
        assertThat(sent.get("appiumVersion").asText()).isEqualTo(version);
        assertThat(sent.get(name).asText()).isEqualTo(value);
    }

    @Test
    void aCloudIsKnownByItsAddressAlone() {
        assertThat(DeviceCloud.of("hub-cloud.browserstack.com", Map.of())).contains(DeviceCloud.BROWSERSTACK);
        assertThat(DeviceCloud.of("notbrowserstack.com", Map.of())).isEmpty();
    }

    @Test
    void aScenarioDoesNotGoOnInANewSessionOfACloudWhoseDeviceIsWiped() {
        Backend backend = open(Map.of("app", "cloud://7f", "sauce:options", Map.of()), Timeouts.USUAL);
        answerScript("terminateApp", error("A session is either terminated or not started"));

        assertThatThrownBy(backend::stop).hasMessageContaining("has ended");
        assertThat(requests("/session")).hasSize(1);
    }

    @Test
    void anAppiumThatIsTooOldSaysWhichIsNeeded() {
        answerScript(
                "isAppInstalled",
                error("Unknown mobile command \"isAppInstalled\". Only shell commands are supported."));

        assertThatThrownBy(() -> open(Map.of("app", "cloud://7f"), Timeouts.USUAL))
                .hasMessageContainingAll("driver 2.34 or later", "appiumVersion");
    }

    @Test
    void capabilitiesThatWouldWipeDataAreRefusedBeforeAnySession() {
        assertThatThrownBy(() -> open(Map.of("appium:options", Map.of("fullReset", true)), Timeouts.USUAL))
                .isInstanceOf(BadDeviceException.class)
                .hasMessageContaining("--reset");
        assertThat(requests("/session")).isEmpty();
    }

    @Test
    void aRefusalIsOneLineWithoutCredentials() {
        answer("/session", error("No plan for k3y-of-mine and t0ken-77\nat some.Frame"));

        assertThatThrownBy(() -> open(Map.of("cloud:options", Map.of("accessKey", "t0ken-77")), Timeouts.USUAL))
                .hasMessageEndingWith("/wd/hub gave no session: No plan for *** and ***")
                .hasNoCause();
    }

    @Test
    void aServerThatCannotReadTheApkSaysSoAndItsSessionIsEnded() {
        answerScript("installApp", error("The application at 'x' does not exist or is not accessible"));

        assertThatThrownBy(this::open).hasMessageContaining("name it under capabilities: as appium:app");
        assertThat(requests("/session/s1")).hasSize(1);
    }

    @Test
    void anActionThatWasCutOffIsNotRepeatedAndTheNewSessionIsOnTheSamePhone() {
        Backend backend = open();
        answerScript("clickGesture", error("socket hang up"));

        assertThatThrownBy(() -> backend.touch(Backend.Touch.TAP, new Point(1, 1)))
                .hasMessageContaining("lost in the middle of an action");
        assertThat(scripts("clickGesture")).isEqualTo(1);
        assertThat(requests("/session").get(1).getBodyAsString()).containsPattern("appium:udid\": *\"X1");
    }

    @Test
    void aCancelledCommandStillEndsItsSession() {
        Backend backend = open();

        Thread.currentThread().interrupt();
        backend.close();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(requests("/session/s1")).hasSize(1);
    }

    @Test
    void aSessionThatIsLostAgainIsGivenUp() {
        Backend backend = open();
        answerScript("terminateApp", error("A session is either terminated or not started"));

        assertThatThrownBy(backend::stop).hasMessageContaining("was lost again");
        assertThat(requests("/session")).hasSize(2);
    }

    @Test
    void aHungCommandIsGivenUp() {
        Backend backend = open(Map.of(), new Timeouts(LONG, Duration.ofSeconds(1), LONG));
        answerScript("terminateApp", okJson("{}").withFixedDelay(60_000));

        assertThatThrownBy(backend::stop).hasMessageContaining("did not answer within 1 s (run mobile: terminateApp)");
    }

    @Test
    void theSessionIsKeptAliveWhileAModelThinks() {
        answer("/session/s1/window/rect", okJson("{\"value\": {\"x\": 0, \"y\": 0, \"width\": 1, \"height\": 2}}"));
        open(Map.of(), new Timeouts(LONG, LONG, Duration.ofMillis(20)));

        Patience.until(
                "two heartbeats", () -> requests("/session/s1/window/rect").size() > 1);

        assertThat(requests("/session/s1/window/rect")).hasSizeGreaterThan(1);
    }

    @Test
    void aMissingHierarchyOrLogIsToldOnceAndTheRunGoesOn() {
        Backend backend = open();
        answer("/session/s1/source", error("Timed out waiting for the root AccessibilityNodeInfo"));
        answer("/session/s1/se/log", error("Device logs are off"));

        for (int i = 0; i < 2; i++) {
            assertThat(backend.describe(new Notepad().capture().screenshot()).windows())
                    .isEmpty();
            assertThat(backend.events()).isEmpty();
        }

        assertThat(notes).hasSize(2).anyMatch(note -> note.contains("Crashes and ANRs will go unseen"));
    }

    @Test
    void theFontScaleNamesTheServerFlagThatItNeeds() {
        Backend backend = open();
        answerScript("shell", error("Potentially insecure feature 'adb_shell' has not been enabled."));

        assertThatThrownBy(() -> backend.read(Settings.Condition.FONT_SCALE))
                .isInstanceOf(UnsupportedActionException.class)
                .hasMessageEndingWith("--allow-insecure=uiautomator2:adb_shell");
    }

    @Test
    void aServerThatIsNotRunningNamesTheCommandThatStartsIt() throws IOException {
        int port = Programs.freePort();
        address = "http://" + Programs.HOST + ":" + port;

        assertThatThrownBy(this::open).hasMessageEndingWith("Start the server with: appium --port " + port);
    }
}
