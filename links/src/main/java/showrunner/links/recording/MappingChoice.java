package showrunner.links.recording;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import showrunner.links.source.BadSourceCodeException;
import showrunner.reports.storage.Disk;

/** Finds the mapping file of the build that is played. R8 writes one id into both the file and the APK. */
public final class MappingChoice {
    private static final Pattern ID_IN_MAPPING = Pattern.compile("(?m)^# pg_map_id: (\\w++)");
    private static final Pattern ID_IN_DEX = Pattern.compile("\"pg-map-id\":\"(\\w++)\"");
    private static final int HEADER_BYTES = 4096;
    private static final int LARGEST_DEX = 128 << 20;
    private static final int DEEPEST_MODULE = 3;

    private MappingChoice() {}

    /** The file that the user named, unless it is another build's. */
    public static R8Mapping named(Path file, String app) {
        if (!Files.isRegularFile(file)) {
            throw new BadSourceCodeException("--mapping: " + file + " is no file.");
        }
        Set<String> ids = idsIn(app);
        if (id(file).filter(id -> !ids.isEmpty() && !ids.contains(id)).isPresent()) {
            throw new BadSourceCodeException(file + " belongs to another build than " + app
                    + ". Name the mapping file that was written with it.");
        }
        return R8Mapping.read(file);
    }

    /** The one in the source folder or its builds' outputs that has the APK's id, or else the only one with no id. */
    public static R8Mapping found(Path source, String app, Consumer<String> notes) {
        List<Path> files = candidates(source, 0).filter(Files::isRegularFile).toList();
        Set<String> ids = files.isEmpty() ? Set.of() : idsIn(app);
        Optional<Path> fitting = files.stream()
                .filter(file -> id(file).map(ids::contains).orElse(files.size() == 1 && ids.isEmpty()))
                .findFirst();
        try {
            R8Mapping mapping = fitting.map(R8Mapping::read).orElse(R8Mapping.NONE);
            fitting.ifPresent(file -> notes.accept("Using the mapping file " + file + "."));
            return mapping;
        } catch (BadSourceCodeException somethingElseOfThatName) {
            return R8Mapping.NONE;
        }
    }

    private static Stream<Path> candidates(Path module, int depth) {
        Stream<Path> own = Stream.concat(Stream.of(module), Disk.list(module.resolve("build/outputs/mapping")).stream())
                .map(folder -> folder.resolve("mapping.txt"));
        Stream<Path> deeper = Disk.list(module).stream()
                .filter(entry -> depth < DEEPEST_MODULE && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))
                .filter(entry -> !String.valueOf(entry.getFileName()).matches("\\..*|src|build|node_modules"))
                .flatMap(entry -> candidates(entry, depth + 1));
        return Stream.concat(own, deeper);
    }

    private static Optional<String> id(Path mapping) {
        try (InputStream in = Files.newInputStream(mapping)) {
            return ids(ID_IN_MAPPING, in.readNBytes(HEADER_BYTES)).findFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** None for an app that is no APK file, or was not shrunk by R8. */
    private static Set<String> idsIn(String app) {
        try (var apk = new ZipFile(app)) {
            ZipEntry dex = apk.getEntry("classes.dex");
            return dex == null
                    ? Set.of()
                    : ids(ID_IN_DEX, apk.getInputStream(dex).readNBytes(LARGEST_DEX))
                            .collect(Collectors.toSet());
        } catch (IOException noApk) {
            return Set.of();
        }
    }

    private static Stream<String> ids(Pattern pattern, byte[] bytes) {
        return pattern.matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                .results()
                .map(found -> found.group(1));
    }
}
