package showrunner.reports.evidence;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;
import showrunner.reports.storage.StorageException;

/**
 * The screens of a run or of a finding. Each distinct picture and hierarchy is stored once. Thread-safe.
 *
 * @param owner the folder of the run or finding
 */
public record ScreenFolder(Path owner) {
    private record Hierarchy(
            String app,
            String activity,
            List<Node> windows,
            @Nullable Bounds keyboard) {}

    public ScreenRef store(Screen screen) {
        byte[] hierarchy = Json.bytes(new Hierarchy(
                screen.app(),
                screen.activity(),
                screen.windows(),
                screen.keyboard().area() == 0 ? null : screen.keyboard()));
        Screenshot picture = screen.screenshot();
        return new ScreenRef(put(picture.png(), ".png"), put(hierarchy, ".json"), picture.width(), picture.height());
    }

    public ScreenRef store(Screenshot picture) {
        return new ScreenRef(put(picture.png(), ".png"), "", picture.width(), picture.height());
    }

    /** The screen as the device gave it; with no windows if its hierarchy is lost. */
    public Screen load(ScreenRef ref) {
        Path named = owner.resolve(ref.picture());
        Path own = picture(ref)
                .orElseThrow(() -> new StorageException("read", named, new NoSuchFileException(named.toString())));
        var picture = new Screenshot(Disk.read(own), ref.width(), ref.height());
        return file(ref.hierarchy())
                .flatMap(file -> Json.read(file, Hierarchy.class))
                .map(stored -> new Screen(
                        picture,
                        stored.windows(),
                        stored.app(),
                        stored.activity(),
                        Objects.requireNonNullElse(stored.keyboard(), new Bounds(0, 0, 0, 0))))
                .orElseGet(() -> new Screen(picture, List.of(), "", ""));
    }

    /** The picture's file, unless it is lost. */
    public Optional<Path> picture(ScreenRef ref) {
        return file(ref.picture());
    }

    /** Likewise for a name from outside, such as "screens/0a1b2c3d4e5f6071.png"; any other kind of name gives nothing. */
    public Optional<Path> picture(String name) {
        return ScreenRef.isPicture(name) ? file(name) : Optional.empty();
    }

    /** Copies the screen from another folder, as far as that has it and this one does not. */
    public void copy(ScreenRef ref, ScreenFolder from) {
        copy(ref.picture(), from);
        copy(ref.hierarchy(), from);
    }

    public void copyPicture(ScreenRef ref, ScreenFolder from) {
        copy(ref.picture(), from);
    }

    public void copyAll(ScreenFolder from) {
        from.names().forEach(name -> copy(name, from));
    }

    /** Deletes every file but those of these screens. */
    public void keepOnly(List<ScreenRef> refs) {
        names().stream()
                .filter(name -> file(name).isPresent())
                .filter(name -> refs.stream()
                        .noneMatch(ref ->
                                ref.picture().equals(name) || ref.hierarchy().equals(name)))
                .forEach(name -> Disk.delete(owner.resolve(name)));
    }

    private void copy(String name, ScreenFolder from) {
        if (file(name).isEmpty()) {
            from.file(name).ifPresent(file -> Disk.write(owner.resolve(name), Disk.read(file)));
        }
    }

    private List<String> names() {
        return Disk.list(owner.resolve("screens")).stream()
                .map(file -> "screens/" + file.getFileName())
                .toList();
    }

    /** A link is never followed: a workspace may come from elsewhere, and a link could lead anywhere. */
    private Optional<Path> file(String name) {
        Path file = owner.resolve(name);
        boolean own = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && !Files.isSymbolicLink(owner.resolve("screens"))
                && !Files.isSymbolicLink(owner);
        return own ? Optional.of(file) : Optional.empty();
    }

    private String put(byte[] content, String extension) {
        String name = "screens/" + Fingerprint.ofFile(content) + extension;
        if (!Files.exists(owner.resolve(name))) {
            Disk.write(owner.resolve(name), content);
        }
        return name;
    }
}
