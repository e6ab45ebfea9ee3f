package showrunner.embedded.android.app;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.embedded.android.coverage.LineProbes;
import showrunner.embedded.android.dex.AppCode;
import showrunner.embedded.android.keys.Cryptography;

/** Gives the app its own classes and the platform's, and hides the libraries that the device itself is made of. */
final class AppClassLoader extends URLClassLoader {
    /** How the name of each loader begins. Stack frames carry the name, which tells whose they are. */
    static final String NAME = "apk";

    static final String HOOKS = "showrunner.embedded.android.hooks.";

    /** What the platform has, the app cannot replace. */
    private static final List<String> PLATFORM = List.of(
            "java.",
            "javax.",
            "jdk.",
            "sun.",
            "android.",
            "dalvik.",
            "libcore.",
            "com.android.",
            "org.json.",
            "org.xml.",
            "org.xmlpull.",
            "org.w3c.",
            "showrunner.embedded.android.");

    /** What the platform has if the app brings none. */
    private static final List<String> OPTIONAL = List.of("org.apache.http.", "org.apache.commons.", "org.robolectric.");

    static {
        registerAsParallelCapable();
    }

    private final AppCode code;

    AppClassLoader(AppCode code, Path apk) throws MalformedURLException {
        super(NAME + System.nanoTime(), new URL[] {apk.toUri().toURL()}, AppClassLoader.class.getClassLoader());
        this.code = code;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            Optional<byte[]> own = name.startsWith(HOOKS) ? AppCode.platform(name.replace('.', '/')) : code.find(name);
            boolean platform = PLATFORM.stream().anyMatch(name::startsWith) && !name.startsWith(HOOKS);
            if (own.isPresent() && !(platform && platformHas(name))) {
                byte[] classFile = LineProbes.into(name, own.get());
                return defineClass(name, classFile, 0, classFile.length);
            }
            if (platform || OPTIONAL.stream().anyMatch(name::startsWith)) {
                Cryptography.provideFor(name);
                return getParent().loadClass(name);
            }
            throw new ClassNotFoundException(name);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        return findResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        return findResources(name);
    }

    private static boolean platformHas(String name) {
        return !name.startsWith("android.support.")
                && !name.startsWith("javax.inject.")
                && !name.startsWith("javax.annotation.")
                && ClassLoader.getSystemResource(name.replace('.', '/') + ".class") != null;
    }
}
