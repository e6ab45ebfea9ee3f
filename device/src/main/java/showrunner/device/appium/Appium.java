package showrunner.device.appium;

import java.net.URI;
import java.util.Map;
import java.util.function.Function;
import showrunner.device.DeviceRequest;
import showrunner.device.android.AndroidApp;
import showrunner.device.remote.Backend;
import showrunner.device.remote.DeviceClock;

/** Opens a session with the driver that suits the app. */
public final class Appium {
    private Appium() {}

    public static Backend open(String address, DeviceRequest request, DeviceClock time) {
        return open(address, request, time, Timeouts.USUAL);
    }

    /** Says whether the server is ready, without opening a session, which a cloud would charge for. */
    public static String check(String address, DeviceRequest request) {
        var server = new ServerAddress(address, request.capabilities());
        server.requireReady();
        return "Appium at " + server;
    }

    static Backend open(String address, DeviceRequest request, DeviceClock time, Timeouts limits) {
        var server = new ServerAddress(address, request.capabilities());
        Map<String, Object> capabilities;
        Function<Session, Backend> backend;
        if (WebAddress.is(request.app())) {
            URI start = WebAddress.parse(request.app());
            capabilities = SessionCapabilities.web(request.capabilities());
            backend = session -> new WebBackend(session, start, request.capabilities());
        } else {
            AndroidApp app = AndroidApp.of(request.app());
            Map<String, Object> usual = SessionCapabilities.android(request.capabilities());
            capabilities = DeviceCloud.of(server.host(), usual)
                    .map(cloud -> cloud.withAppiumVersion(usual))
                    .orElse(usual);
            backend =
                    session -> new UiAutomator2Backend(session, new UiAutomator2App(session, app, time), request, time);
        }
        var session = new Session(server, capabilities, limits, request.notes());
        try {
            return backend.apply(session);
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
    }
}
