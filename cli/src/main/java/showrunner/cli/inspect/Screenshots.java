package showrunner.cli.inspect;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.checks.display.DisplayElements;
import showrunner.cli.UsageException;
import showrunner.device.BadHierarchyException;
import showrunner.device.HierarchyXml;
import showrunner.device.Node;
import showrunner.scenarios.TextFile;
import showrunner.vision.display.VisibleView;

/** The files that the command was given, and their hierarchies. */
record Screenshots(List<Path> arguments, @Nullable Path hierarchy, boolean pixelsOnly, Consumer<String> notes) {
    /** A dump often leaves out the navigation bar, or holds a dialog alone, but it never reaches past its screenshot. */
    private static final double SLACK = 1.02;

    List<Path> files() {
        List<Path> files = arguments.stream()
                .flatMap(path -> Files.isDirectory(path) ? inFolder(path).stream() : Stream.of(path))
                .toList();
        if (hierarchy != null && (files.size() > 1 || pixelsOnly)) {
            throw new UsageException(
                    "--hierarchy goes with one image, and not with --pixels-only. For several, put NAME.xml beside each NAME.png.");
        }
        return files;
    }

    /** A hierarchy that was asked for must be good; one that only lies beside the picture is passed over if it is not. */
    List<VisibleView> elements(Path file, BufferedImage picture) {
        if (hierarchy != null) {
            return read(hierarchy, picture);
        }
        Path beside = file.resolveSibling(AnnotatedPictures.stem(file) + ".xml");
        try {
            return pixelsOnly || !Files.isRegularFile(beside) ? List.of() : read(beside, picture);
        } catch (IllegalArgumentException e) {
            notes.accept(e.getMessage() + " Going by the pixels alone.");
            return List.of();
        }
    }

    private static List<VisibleView> read(Path file, BufferedImage picture) {
        List<Node> windows;
        try {
            windows = HierarchyXml.parse(TextFile.read(file));
        } catch (BadHierarchyException e) {
            throw new UsageException(file + ": " + e.getMessage() + ".");
        }
        if (windows.stream()
                .anyMatch(root -> root.bounds().right() > SLACK * picture.getWidth()
                        || root.bounds().bottom() > SLACK * picture.getHeight())) {
            throw new UsageException(file + ": this is the hierarchy of a larger screen than the picture's "
                    + picture.getWidth() + " x " + picture.getHeight() + ".");
        }
        return DisplayElements.of(windows);
    }

    private static List<Path> inFolder(Path folder) {
        // Through ".", a folder that is itself a link is entered; links within it are not followed.
        Path inside = folder.resolve(".");
        try (Stream<Path> all = Files.walk(inside)) {
            List<Path> pictures = all.map(file -> folder.resolve(inside.relativize(file)))
                    .filter(Files::isRegularFile)
                    .filter(file -> file.getFileName().toString().matches("(?i)[^.].*\\.(png|jpe?g)"))
                    .filter(file -> !file.getFileName().toString().endsWith(AnnotatedPictures.ENDING))
                    .sorted()
                    .toList();
            if (pictures.isEmpty()) {
                throw new UsageException(folder + ": the folder holds no PNG or JPEG.");
            }
            return pictures;
        } catch (IOException | UncheckedIOException e) {
            throw new UsageException(folder + ": the folder cannot be read (" + e.getMessage() + ").");
        }
    }
}
