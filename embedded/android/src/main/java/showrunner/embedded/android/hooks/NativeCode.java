package showrunner.embedded.android.hooks;

/**
 * An APK's libraries are built for Android and cannot be loaded here. Loading one is let pass, since many apps load
 * libraries that most screens never call; calling into one is a failure of the device.
 */
public final class NativeCode {
    private NativeCode() {}

    public static void loadLibrary(String name) {
        Life.process().note("The embedded device cannot load the app's native library \"" + name + "\".");
    }

    public static void load(String path) {
        loadLibrary(path.substring(path.lastIndexOf('/') + 1));
    }

    /** Called in place of either where the app is ready for the failure. */
    public static void refuse(String library) {
        load(library);
        throw new UnsatisfiedLinkError("cannot load " + library);
    }
}
