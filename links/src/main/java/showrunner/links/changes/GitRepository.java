package showrunner.links.changes;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import showrunner.links.source.BadSourceCodeException;

/** The repository that a folder lies in, read with the git program. Nothing in it is changed. */
public final class GitRepository {
    private static final int LIMIT_MINUTES = 5;

    private final Path root;
    private final String prefix;

    private GitRepository(Path root, String prefix) {
        this.root = root;
        this.prefix = prefix;
    }

    /** Empty if the folder is in none, or git is not installed. */
    public static Optional<GitRepository> around(Path folder) {
        return text(folder, "rev-parse", "--show-toplevel")
                .flatMap(root -> text(folder, "rev-parse", "--show-prefix")
                        .map(prefix -> new GitRepository(Path.of(root), prefix)));
    }

    public Path root() {
        return root;
    }

    /** The way from the root to the folder, with a slash at its end; empty for the root itself. */
    public String prefix() {
        return prefix;
    }

    /** The commit at which HEAD and the ref parted, or the ref's own where a shallow clone does not show that. */
    public String base(String ref) {
        String commit = Optional.of(ref)
                .filter(name -> !name.isBlank() && !name.startsWith("-") && name.indexOf('\0') < 0)
                .flatMap(name -> text(root, "rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}"))
                .filter(id -> id.matches("\\p{XDigit}+"))
                .orElseThrow(() ->
                        new BadSourceCodeException("--changed-since: the repository in " + root + " has no commit \""
                                + ref + "\". Name a branch, a tag or a commit; in a shallow clone, fetch it first."));
        return text(root, "merge-base", commit, "HEAD").orElse(commit);
    }

    /** The commit that many before HEAD, or the oldest there is. Empty before the first commit. */
    public Optional<String> ancestor(int commits) {
        return text(root, "rev-list", "--first-parent", "--max-count=" + (commits + 1), "HEAD", "--")
                .flatMap(ids -> ids.lines().reduce((newer, older) -> older));
    }

    /** Whatever differs between the commit and the working tree, with new files that are not ignored. */
    List<String> changedPaths(String commit) {
        return Stream.of(
                        text(root, "diff", "--name-only", "-z", "--no-renames", "--no-ext-diff", commit, "--"),
                        text(root, "ls-files", "-z", "--others", "--exclude-standard"))
                .map(listed -> listed.orElseThrow(() -> new BadSourceCodeException(
                        "git could not list what has changed in " + root + ". See what \"git status\" says there.")))
                .flatMap(listed -> Stream.of(listed.split("\0")))
                // Another repository inside this one is listed as a folder.
                .filter(path -> !path.isEmpty() && !path.endsWith("/"))
                .distinct()
                .sorted()
                .toList();
    }

    /** Empty if the commit has no such file. */
    Optional<byte[]> content(String commit, String path) {
        return output(root, "cat-file", "blob", commit + ":" + path);
    }

    private static Optional<String> text(Path folder, String... arguments) {
        return output(folder, arguments)
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8).replaceFirst("\r?\n\\z", ""));
    }

    private static Optional<byte[]> output(Path folder, String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "--no-optional-locks", "-c", "core.fsmonitor=false"));
        command.addAll(List.of(arguments));
        var builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
        // Inside a git hook these would name the hook's repository.
        builder.environment().keySet().removeAll(Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
        builder.environment().put("GIT_TERMINAL_PROMPT", "0");
        try {
            Process git = builder.start();
            CompletableFuture<Process> exit = git.onExit()
                    .orTimeout(LIMIT_MINUTES, TimeUnit.MINUTES)
                    .exceptionally(late -> git.destroyForcibly());
            git.getOutputStream().close();
            byte[] output = git.getInputStream().readAllBytes();
            return exit.join().onExit().join().exitValue() == 0 ? Optional.of(output) : Optional.empty();
        } catch (IOException noGit) {
            return Optional.empty();
        }
    }
}
