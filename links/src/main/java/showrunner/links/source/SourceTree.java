package showrunner.links.source;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import showrunner.device.MethodRun;
import showrunner.reports.storage.Disk;

/** The app's source as it is on the disk, and who in it names what. */
public final class SourceTree {
    /** Larger files are generated ones. */
    public static final int LARGEST_FILE = 4 << 20;

    private static final Pattern ACTIVITY = Pattern.compile("<activity\\s[^>]*?android:name=\"[^\"]*?(\\w++)\"");

    private final List<SourceFile> files;
    private final Map<String, SourceFile> byPath = new HashMap<>();
    private final Map<String, List<SourceFile>> byPackage = new HashMap<>();
    private final Map<String, List<SourcePlace>> users = new HashMap<>();
    private final Set<String> activities = new HashSet<>();

    public SourceTree(List<SourceFile> all) {
        files = all.stream()
                .sorted(Comparator.comparing((SourceFile file) -> !file.path().contains("src/main/"))
                        .thenComparing(SourceFile::path))
                .toList();
        files.forEach(this::index);
    }

    /**
     * Follows no link, and passes over hidden folders, what a build wrote and other repositories.
     *
     * @param prefix what comes before each path: the way from the repository's root to the folder
     */
    public static SourceTree read(Path folder, String prefix) {
        List<SourceFile> files = new ArrayList<>();
        collect(folder, prefix, files);
        return new SourceTree(files);
    }

    private static void collect(Path folder, String prefix, List<SourceFile> files) {
        for (Path entry : Disk.list(folder)) {
            String name = String.valueOf(entry.getFileName());
            String path = prefix + name;
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                boolean output = name.equals("node_modules")
                        || (name.equals("build") && !("/" + prefix).matches(".*/(src|java|kotlin)/.*"));
                if (!output && !name.startsWith(".") && !Files.isDirectory(entry.resolve(".git"))) {
                    collect(entry, path + "/", files);
                }
            } else if (name.matches(".*\\.(java|kt|xml)")
                    && Set.of(FileRole.CODE, FileRole.RESOURCE, FileRole.MANIFEST)
                            .contains(FileRole.of(path))
                    && Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)
                    && entry.toFile().length() <= LARGEST_FILE) {
                files.add(new SourceFile(path, Disk.read(entry)));
            }
        }
    }

    private void index(SourceFile file) {
        byPath.put(file.path(), file);
        byPackage.computeIfAbsent(file.packageName(), name -> new ArrayList<>()).add(file);
        for (SourcePart part : file.parts()) {
            String text = part.text();
            var place = new SourcePlace(file, part);
            (file.role() == FileRole.CODE ? Mentions.inCode(text) : Mentions.inXml(text))
                    .forEach(name -> users.computeIfAbsent(name, unseen -> new ArrayList<>(2))
                            .add(place));
            if (file.role() == FileRole.MANIFEST) {
                ACTIVITY.matcher(text).results().forEach(found -> activities.add(found.group(1)));
            }
        }
    }

    public List<SourceFile> files() {
        return files;
    }

    public Optional<SourceFile> file(String path) {
        return Optional.ofNullable(byPath.get(path));
    }

    /** Of a class that several flavours have, the first file. */
    public Optional<SourceFile> fileOf(MethodRun run) {
        return byPackage.getOrDefault(run.packageName(), List.of()).stream()
                .filter(file -> file.holds(run))
                .findFirst();
    }

    /** @param type a class's binary name */
    public Optional<SourceFile> fileOf(String type) {
        return fileOf(new MethodRun(type, "", "", List.of()));
    }

    /** The parts that hold an identifier, or that refer to a resource such as "string/save". */
    public List<SourcePlace> users(String name) {
        return users.getOrDefault(Mentions.key(name), List.of());
    }

    /** Whether a manifest lists a class of that simple name as an activity. */
    public boolean isActivity(String name) {
        return activities.contains(name);
    }
}
