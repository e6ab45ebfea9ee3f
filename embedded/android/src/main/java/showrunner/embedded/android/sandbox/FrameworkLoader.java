package showrunner.embedded.android.sandbox;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.robolectric.internal.bytecode.ClassDetails;
import org.robolectric.internal.bytecode.ClassInstrumentor;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;
import org.robolectric.internal.bytecode.ResourceProvider;
import org.robolectric.internal.bytecode.SandboxClassLoader;

/**
 * Loads the framework. The classes that every start needs come from a folder, already unpacked and rewritten, and with a
 * code source, without which the JVM does not archive a class. A rehearsal fills that folder.
 */
final class FrameworkLoader extends SandboxClassLoader {
    private static final boolean REHEARSES = Boolean.getBoolean("showrunner.rehearsal");

    private final InstrumentationConfiguration configuration;
    private final ResourceProvider classes;
    private final Path folder;
    private final Set<String> prepared;
    private final CodeSource source;

    /** @param folder need not exist, unless this is a rehearsal */
    FrameworkLoader(InstrumentationConfiguration configuration, ResourceProvider classes, Path folder)
            throws IOException {
        super(configuration, classes, new ClassInstrumentor());
        this.configuration = configuration;
        this.classes = classes;
        this.folder = folder;
        File files = folder.toFile();
        prepared = Set.of(Objects.requireNonNullElse(files.list(), new String[0]));
        source = new CodeSource(files.toURI().toURL(), (CodeSigner[]) null);
        if (REHEARSES) {
            prepared.forEach(this::link);
        }
    }

    /** The JVM archives only linked classes. Asking for its fields links a class, and runs none of its code. */
    @SuppressWarnings("ReturnValueIgnored")
    private void link(String name) {
        try {
            loadClass(name).getDeclaredFields();
        } catch (ClassNotFoundException | LinkageError e) {
            System.err.println(name + " is not archived: " + e);
        }
    }

    @Override
    public Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Optional<byte[]> ready = findLoadedClass(name) == null ? classFile(name) : Optional.empty();
            return ready.isEmpty()
                    ? super.loadClass(name, resolve)
                    : defineClass(name, ready.get(), 0, ready.get().length, source);
        }
    }

    private Optional<byte[]> classFile(String name) {
        try {
            if (prepared.contains(name)) {
                return Optional.of(Files.readAllBytes(folder.resolve(name)));
            }
            return REHEARSES && configuration.shouldAcquire(name) ? prepare(name) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Leaves to Robolectric the few classes that it instruments as it loads them. */
    private Optional<byte[]> prepare(String name) throws IOException {
        String entry = name.replace('.', '/') + ".class";
        InputStream ofFramework = classes.getResourceAsStream(entry);
        try (InputStream found = ofFramework == null ? getSystemResourceAsStream(entry) : ofFramework) {
            byte[] classFile = found == null ? null : found.readAllBytes();
            if (classFile == null || configuration.shouldInstrument(new ClassDetails(classFile))) {
                return Optional.empty();
            }
            Files.write(folder.resolve(name), classFile);
            return Optional.of(classFile);
        }
    }
}
