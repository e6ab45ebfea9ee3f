package showrunner.embedded.android.dex;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;

/** The app's code as JVM classes. Each is converted when it is first asked for: a run uses a small part of an app. */
public final class AppCode {
    private final ClassStore store;
    private final DexClasses classes;
    private final Translation translation;
    private volatile boolean converting;

    /**
     * @param store the file that keeps converted classes
     * @throws IOException if a dex file is damaged
     */
    public AppCode(Path apk, Path store) throws IOException {
        classes = new DexClasses(apk);
        translation = new Translation(classes);
        try {
            this.store = new ClassStore(store);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Optional<byte[]> find(String className) {
        String name = className.replace('.', '/');
        return classes.outline(name).flatMap(known -> store.find(name).or(() -> convert(name)));
    }

    /** Whether a thread is held up by the device's own work. */
    public boolean isConverting() {
        return converting;
    }

    /** A class file of the JDK, the framework or the device. */
    public static Optional<byte[]> platform(String internalName) {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(internalName + ".class")) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized Optional<byte[]> convert(String name) {
        converting = true;
        try {
            Optional<byte[]> converted = classes.whole(name).map(translation::classFile);
            converted.ifPresent(classFile -> store.add(name, classFile));
            return converted;
        } catch (RuntimeException e) {
            throw new LinkageError("the class " + name + " could not be converted", e);
        } finally {
            converting = false;
        }
    }
}
