package showrunner.embedded.android.dex;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The app's code as JVM classes. Each is converted when it is first asked for: a run uses a small part of an app. */
public final class AppCode {
    private final ClassStore store;
    private final DexClasses classes;
    private final Translation translation;
    private volatile boolean converting;
    private volatile @Nullable DexClasses replacements;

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
        DexClasses replacing = replacements;
        if (replacing != null && replacing.outline(name).isPresent()) {
            return convert(replacing, name);
        }
        return classes.outline(name).flatMap(known -> store.find(name).or(() -> convertAndKeep(name)));
    }

    /** From now on the classes of this dex file come before the APK's. An empty one takes them out again. */
    public void replace(byte[] dex) throws IOException {
        replacements = dex.length == 0 ? null : new DexClasses(dex);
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

    private synchronized Optional<byte[]> convertAndKeep(String name) {
        Optional<byte[]> converted = convert(classes, name);
        converted.ifPresent(classFile -> store.add(name, classFile));
        return converted;
    }

    private synchronized Optional<byte[]> convert(DexClasses source, String name) {
        converting = true;
        try {
            return source.whole(name).map(translation::classFile);
        } catch (RuntimeException e) {
            throw new LinkageError("the class " + name + " could not be converted", e);
        } finally {
            converting = false;
        }
    }
}
