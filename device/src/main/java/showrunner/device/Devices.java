package showrunner.device;

import java.nio.file.Path;
import showrunner.device.adb.AdbBackend;
import showrunner.device.android.AndroidApp;
import showrunner.device.appium.Appium;
import showrunner.device.appium.WebAddress;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.device.remote.Backend;
import showrunner.device.remote.DeviceClock;
import showrunner.device.remote.RemoteDevice;

/** Opens the back end that a request names. */
public final class Devices {
    private Devices() {}

    /**
     * Connects and installs the app. The caller then calls {@link Device#reset}.
     *
     * @throws BadDeviceException if the device's name or capabilities make no sense
     * @throws BadAppException if the app is missing or is none
     */
    public static Device open(DeviceRequest request) {
        Name name = Name.of(request.device());
        return switch (name.kind) {
            case EMBEDDED ->
                EmbeddedDevice.open(
                        apk(request), request.folder().resolve("cache"), request.notes(), request.environment());
            case ADB -> remote(AdbBackend.open(name.address, request, DeviceClock.REAL), request);
            case APPIUM -> remote(Appium.open(name.address, request, DeviceClock.REAL), request);
        };
    }

    /**
     * Finds out whether {@link #open} can be expected to work, and changes nothing. The app may be left empty.
     *
     * @return what was found, for people
     * @throws DeviceException as {@code open} would, saying what mends it
     */
    public static String check(DeviceRequest request) {
        Name name = Name.of(request.device());
        return switch (name.kind) {
            case EMBEDDED -> {
                if (!request.app().isEmpty()) {
                    vet(request);
                }
                yield EmbeddedDevice.check(request.notes());
            }
            case ADB -> AdbBackend.check(name.address, request);
            case APPIUM -> Appium.check(name.address, request);
        };
    }

    /**
     * Refuses a request that can be seen to be wrong with no device, so that a command can do so before it changes
     * anything.
     */
    public static void vet(DeviceRequest request) {
        if (Name.of(request.device()).kind == Kind.EMBEDDED) {
            EmbeddedDevice.vet(apk(request), request.environment());
        } else {
            checkApp(request.app());
        }
    }

    /**
     * What the app is, for people. No device is asked.
     *
     * @throws BadAppException if it is missing or is none
     */
    public static String checkApp(String app) {
        if (WebAddress.is(app)) {
            return "the web app at " + WebAddress.origin(WebAddress.parse(app));
        }
        AndroidApp android = AndroidApp.of(app);
        return (android.name() + " " + android.version()).strip();
    }

    /**
     * Whether the name stands for one phone, which cannot be opened twice at once.
     *
     * @throws BadDeviceException if it names no kind of device
     */
    public static boolean isExclusive(String device) {
        return Name.of(device).kind == Kind.ADB;
    }

    /** Whether the request is for an Android app on a phone or an emulator, by adb or Appium. */
    public static boolean isPhone(DeviceRequest request) {
        return Name.of(request.device()).kind != Kind.EMBEDDED && !WebAddress.is(request.app());
    }

    private static Path apk(DeviceRequest request) {
        if (request.app().isBlank()
                || request.app().contains("://")
                || request.app().indexOf('\0') >= 0) {
            throw new BadAppException("The embedded device needs the path of an APK in --app.");
        }
        return Path.of(request.app());
    }

    private static Device remote(Backend backend, DeviceRequest request) {
        return new RemoteDevice(backend, request.folder(), request.notes(), DeviceClock.REAL);
    }

    private enum Kind {
        EMBEDDED,
        ADB,
        APPIUM
    }

    private record Name(Kind kind, String address) {
        static Name of(String device) {
            String[] parts = device.split(":", 2);
            String address = parts.length == 2 ? parts[1] : "";
            if (device.equals("embedded")) {
                return new Name(Kind.EMBEDDED, "");
            }
            if (device.isEmpty() || device.equals("adb") || (parts[0].equals("adb") && !address.isBlank())) {
                return new Name(Kind.ADB, address);
            }
            if (parts[0].equals("appium")) {
                return new Name(Kind.APPIUM, address);
            }
            // What follows the colon may be an address with a password in it.
            throw new BadDeviceException("Unknown device \"" + parts[0] + (parts.length == 2 ? ":…" : "")
                    + "\". Use embedded, adb, adb:SERIAL or appium:URL.");
        }
    }
}
