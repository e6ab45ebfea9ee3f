package showrunner.scenarios;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import showrunner.scenarios.files.FileFormats;

/** Finds the scenario files under a folder. A hidden folder is not entered, so nothing in it can stop a run. */
final class ScenarioFolder extends SimpleFileVisitor<Path> {
    private static final int DEEPEST = 20;

    private final Path root;
    private final List<Path> found = new ArrayList<>();

    private final List<Path> others = new ArrayList<>();

    private ScenarioFolder(Path root) {
        this.root = root;
    }

    /** In the order of their names. Any other file is named as skipped. */
    static List<Path> files(Path folder, Consumer<Remark> remarks) {
        ScenarioFolder search = new ScenarioFolder(folder);
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, search);
        } catch (IOException e) {
            throw new BadScenarioException(folder.toString(), "could not be listed: " + e.getMessage());
        }
        search.others.stream()
                .sorted()
                .forEach(file -> remarks.accept(new Remark(
                        Remark.Kind.SKIPPED,
                        file.toString(),
                        0,
                        isReadme(file) ? "a README is played only when it is named" : "not a kind of scenario file")));
        return search.found.stream().sorted().toList();
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (attributes.isRegularFile() && !isHidden(file)) {
            // Office keeps a lock file beside a workbook that is open.
            boolean read =
                    FileFormats.isRead(file) && !isReadme(file) && !name(file).startsWith("~$");
            (read ? found : others).add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
        if (!isHidden(file)) {
            throw failure;
        }
        return FileVisitResult.CONTINUE;
    }

    private static boolean isReadme(Path file) {
        return name(file).regionMatches(true, 0, "readme.", 0, "readme.".length());
    }

    private boolean isHidden(Path path) {
        return !path.equals(root) && name(path).startsWith(".");
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }
}
