package showrunner.reports.evidence;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;

/**
 * The screens of a run or of a finding. Each distinct picture and hierarchy is stored once. Thread-safe.
 *
 * @param owner the folder of the run or finding
 */
public record ScreenFolder(Path owner) {
    private record Hierarchy(String app, String activity, List<Node> windows) {}

    public ScreenRef store(Screen screen) {
        byte[] hierarchy = Json.bytes(new Hierarchy(screen.app(), screen.activity(), screen.windows()));
        Screenshot picture = screen.screenshot();
        return new ScreenRef(put(picture.png(), ".png"), put(hierarchy, ".json"), picture.width(), picture.height());
    }

    public ScreenRef store(Screenshot picture) {
        return new ScreenRef(put(picture.png(), ".png"), "", picture.width(), picture.height());
    }

    /** The screen as the device gave it; with no windows if its hierarchy is lost. */
    public Screen load(ScreenRef ref) {
        var picture = new Screenshot(Disk.read(owner.resolve(ref.picture())), ref.width(), ref.height());
        return Json.read(owner.resolve(ref.hierarchy()), Hierarchy.class)
                .map(stored -> new Screen(picture, stored.windows(), stored.app(), stored.activity()))
                .orElseGet(() -> new Screen(picture, List.of(), "", ""));
    }

    /** The picture's file, unless it is lost or is a link, which could lead anywhere. */
    public Optional<Path> picture(ScreenRef ref) {
        Path file = owner.resolve(ref.picture());
        boolean own =
                Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && !Files.isSymbolicLink(file.resolveSibling(""));
        return own ? Optional.of(file) : Optional.empty();
    }

    /** Copies the picture from another folder, if that has it and this one does not. */
    public void copy(ScreenRef ref, ScreenFolder from) {
        if (picture(ref).isEmpty()) {
            from.picture(ref).ifPresent(file -> Disk.write(owner.resolve(ref.picture()), Disk.read(file)));
        }
    }

    /** Deletes every file but these pictures. */
    public void keepOnly(List<ScreenRef> refs) {
        List<Path> kept = refs.stream().map(ref -> owner.resolve(ref.picture())).toList();
        Disk.list(owner.resolve("screens")).stream()
                .filter(file -> !kept.contains(file))
                .forEach(Disk::delete);
    }

    private String put(byte[] content, String extension) {
        String name = "screens/" + Fingerprint.ofFile(content) + extension;
        if (!Files.exists(owner.resolve(name))) {
            Disk.write(owner.resolve(name), content);
        }
        return name;
    }
}
