package showrunner.benchmarks.changes;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import showrunner.reports.storage.Disk;

/** The demo app's source in a repository of its own, where a bug is a change to one line and no longer a switch. */
final class DemoCheckout {
    private static final Path MODULE = Path.of(System.getProperty("showrunner.checkout"), "embedded", "demo-app");
    private static final Pattern SWITCH = Pattern.compile("(?:\\w+\\.)*has\\(Bug\\.(\\w+)\\)");

    private final Path work;
    private @Nullable ClassLoader builder;

    DemoCheckout(Path work) throws IOException {
        this.work = work;
        if (!Files.exists(root().resolve(".git"))) {
            write("");
            execute(root(), "git", "init", "--quiet");
            execute(root(), "git", "add", "--all");
            execute(
                    root(),
                    "git",
                    "-c",
                    "user.name=Benchmark",
                    "-c",
                    "user.email=benchmark@example.org",
                    "commit",
                    "--quiet",
                    "--message=No bugs");
        }
    }

    Path root() {
        return work.resolve("source");
    }

    /** Writes the source with that bug alone, or with none, and gives the path of the file that has it. */
    String write(String bug) throws IOException {
        Path original = MODULE.resolve("src/app");
        String changed = "";
        try (Stream<Path> files = Files.walk(original)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String path = original.relativize(file).toString().replace('\\', '/');
                if (path.endsWith(".java")) {
                    String text = Files.readString(file);
                    changed = text.contains("has(Bug." + bug + ")") ? path : changed;
                    Disk.write(
                            root().resolve(path),
                            SWITCH.matcher(text)
                                    .replaceAll(
                                            use -> Boolean.toString(use.group(1).equals(bug))));
                } else {
                    Disk.write(root().resolve(path), Disk.read(file));
                }
            }
        }
        Disk.write(root().resolve("assets/bugs.txt"), "");
        return changed;
    }

    /** Compiles the source as it is now, unless that has been done, and gives its dex file. */
    byte[] compile(String name) throws IOException, ReflectiveOperationException {
        Path apk = work.resolve(name + ".apk");
        if (!Files.exists(apk)) {
            String[] arguments = {root().toString(), work.resolve("build").toString(), apk.toString()};
            builder()
                    .loadClass("showrunner.apk.ApkBuilder")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) arguments);
        }
        try (var zip = new ZipFile(apk.toFile())) {
            return zip.getInputStream(zip.getEntry("classes.dex")).readAllBytes();
        }
    }

    /** It has a class loader of its own, since it needs the Android framework's jar. */
    private ClassLoader builder() throws IOException {
        if (builder == null) {
            Path listed = work.resolve("builder-class-path.txt");
            if (!Files.exists(listed)) {
                execute(MODULE, "mvn", "-B", "-q", "dependency:build-classpath", "-Dmdep.outputFile=" + listed);
            }
            List<URL> jars = new ArrayList<>(
                    List.of(MODULE.resolve("target/classes").toUri().toURL()));
            for (String jar : Files.readString(listed).strip().split(File.pathSeparator, 0)) {
                jars.add(Path.of(jar).toUri().toURL());
            }
            builder = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        }
        return builder;
    }

    private static void execute(Path folder, String... command) throws IOException {
        if (new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .inheritIO()
                        .start()
                        .onExit()
                        .join()
                        .exitValue()
                != 0) {
            throw new IOException(String.join(" ", command) + " failed");
        }
    }
}
