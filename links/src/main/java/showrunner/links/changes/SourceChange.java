package showrunner.links.changes;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import showrunner.links.source.FileRole;
import showrunner.links.source.SourceFile;
import showrunner.links.source.SourceTree;
import showrunner.reports.storage.Disk;

/**
 * What differs between a commit and the working tree.
 *
 * @param untraceable the changed files that may go into the app, and whose effect cannot be traced
 * @param earlier the changed source files as the commit has them, by path
 */
public record SourceChange(List<PartChange> parts, List<String> untraceable, Map<String, SourceFile> earlier) {
    public static final SourceChange NONE = new SourceChange(List.of(), List.of(), Map.of());

    /**
     * @param ignored files that are known to be no part of the app, by their absolute path
     * @param setup the file of the story that is played before every other, or null
     */
    public static SourceChange since(String commit, GitRepository git, Predicate<Path> ignored, @Nullable Path setup) {
        List<PartChange> parts = new ArrayList<>();
        List<String> untraceable = new ArrayList<>();
        Map<String, SourceFile> earlier = new HashMap<>();
        for (String path : git.changedPaths(commit)) {
            Path file = git.root().resolve(path);
            FileRole role = file.equals(setup) ? FileRole.OTHER : FileRole.of(path);
            if (role == FileRole.UNRELATED || (ignored.test(file) && !file.equals(setup))) {
                continue;
            }
            boolean present = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
            if (role == FileRole.OTHER
                    || role == FileRole.MANIFEST
                    || !path.startsWith(git.prefix())
                    || (present && !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    || file.toFile().length() > SourceTree.LARGEST_FILE) {
                untraceable.add(path);
                continue;
            }
            git.content(commit, path).ifPresent(content -> earlier.put(path, new SourceFile(path, content)));
            parts.addAll(PartChange.between(earlier.get(path), present ? new SourceFile(path, Disk.read(file)) : null));
        }
        return new SourceChange(parts, untraceable, earlier);
    }
}
