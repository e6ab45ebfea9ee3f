package showrunner.device.embedded;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;
import showrunner.device.DeviceException;

/** The jars of the Android process, in {@code embedded/android} under the {@code showrunner.home} property. */
record Installation(Path folder, List<Path> jars) {
    private static final String OWN_JAR = "showrunner-embedded-android";

    static Installation find() {
        return in(Path.of(System.getProperty("showrunner.home", ".")));
    }

    static Installation in(Path home) {
        Path folder = home.resolve("embedded/android");
        try (Stream<Path> files = Files.list(folder)) {
            Path real = folder.toRealPath();
            List<Path> jars = files.filter(file -> file.toString().endsWith(".jar"))
                    .map(file -> real.resolve(file.getFileName()))
                    .sorted()
                    .toList();
            if (jars.stream().noneMatch(Installation::isOwn)) {
                throw missing(folder);
            }
            return new Installation(real, jars);
        } catch (IOException e) {
            throw missing(folder);
        }
    }

    String classPath() {
        return jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Where {@link FastStart} keeps what it made for these very jars and this JDK. It need not exist. */
    Path prepared() {
        var state = new StringBuilder(System.getProperty("java.home") + " " + Runtime.version());
        for (Path jar : jars) {
            File file = jar.toFile();
            state.append(jar).append(file.length()).append(' ').append(file.lastModified());
        }
        UUID name = UUID.nameUUIDFromBytes(state.toString().getBytes(StandardCharsets.UTF_8));
        return folder.resolve("../../archives/android/" + name).normalize();
    }

    /** Changes when the converter does, so that code converted by another release is not used. */
    String converterVersion() throws IOException {
        var version = new CRC32();
        try (var own = new ZipFile(jars.stream()
                .filter(Installation::isOwn)
                .findFirst()
                .orElseThrow()
                .toFile())) {
            own.stream()
                    .filter(entry -> entry.getName().contains("/dex/"))
                    .forEach(entry ->
                            version.update(Long.toString(entry.getCrc()).getBytes(StandardCharsets.UTF_8)));
        }
        return Long.toHexString(version.getValue());
    }

    private static boolean isOwn(Path jar) {
        return jar.getFileName().toString().startsWith(OWN_JAR);
    }

    private static DeviceException missing(Path folder) {
        return new DeviceException("The embedded device is not installed in " + folder
                + ". Unpack its archive over the installation, or run \"mvn package\" in a checkout.");
    }
}
