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
import java.util.regex.Pattern;

/** Finds the scenario files under a folder. A hidden folder is not entered, so nothing in it can stop a run. */
final class ScenarioFolder extends SimpleFileVisitor<Path> {
    private static final Pattern SCENARIO_FILE = Pattern.compile("(?i)(?!readme\\.).*\\.(?:md|markdown|txt|json)");
    private static final int DEEPEST = 20;

    private final Path root;
    private final List<Path> found = new ArrayList<>();

    private ScenarioFolder(Path root) {
        this.root = root;
    }

    /** In the order of their names; at least one. */
    static List<Path> files(Path folder) {
        ScenarioFolder search = new ScenarioFolder(folder);
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, search);
        } catch (IOException e) {
            throw new BadScenarioException(folder.toString(), "could not be listed: " + e.getMessage());
        }
        if (search.found.isEmpty()) {
            throw new BadScenarioException(folder.toString(), "no scenario files (.md, .txt or .json) in this folder");
        }
        return search.found.stream().sorted().toList();
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (attributes.isRegularFile()
                && !isHidden(file)
                && SCENARIO_FILE.matcher(name(file)).matches()) {
            found.add(file);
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

    private boolean isHidden(Path path) {
        return !path.equals(root) && name(path).startsWith(".");
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }
}
