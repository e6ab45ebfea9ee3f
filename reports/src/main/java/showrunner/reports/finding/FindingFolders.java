package showrunner.reports.finding;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;

/** One folder a finding. A file is parsed again only when it has changed, so a large inbox stays quick. */
final class FindingFolders {
    private static final String FILE = "finding.json";

    private record Parsed(String stamp, Optional<Sighted> sighted) {}

    private final Path root;
    private final Map<String, Parsed> parsed = new ConcurrentHashMap<>();

    FindingFolders(Path root) {
        this.root = root;
    }

    Path folder(String id) {
        return root.resolve(id);
    }

    List<String> ids() {
        return Disk.list(root).stream()
                .map(folder -> String.valueOf(folder.getFileName()))
                .filter(name -> !name.startsWith("."))
                .toList();
    }

    Optional<Sighted> read(String id) {
        Path file = folder(id).resolve(FILE);
        String stamp = Disk.stamp(file);
        Parsed known = parsed.get(id);
        if (known == null || !known.stamp().equals(stamp)) {
            known = new Parsed(
                    stamp,
                    Json.read(file, Sighted.class)
                            .filter(sighted -> sighted.finding().id().equals(id)));
            parsed.put(id, known);
        }
        return known.sighted();
    }

    /** Whether the finding's file is there but makes no sense. */
    boolean damaged(String id) {
        return read(id).isEmpty() && !Disk.stamp(folder(id).resolve(FILE)).isEmpty();
    }

    /** Pictures come first and old ones go last, so the file never points at one that is not there. */
    void write(Sighted sighted, ScreenFolder source) {
        String id = sighted.finding().id();
        var screens = new ScreenFolder(folder(id));
        List<ScreenRef> film =
                sighted.finding().film().stream().map(Frame::screen).toList();
        film.forEach(screen -> screens.copy(screen, source));
        Disk.writeDurably(folder(id).resolve(FILE), Json.bytes(Json.document(sighted)));
        parsed.remove(id);
        screens.keepOnly(film);
    }
}
