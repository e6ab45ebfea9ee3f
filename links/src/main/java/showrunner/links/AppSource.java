package showrunner.links;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.links.changes.GitRepository;
import showrunner.links.changes.SourceChange;
import showrunner.links.recording.MappingChoice;
import showrunner.links.recording.R8Mapping;
import showrunner.links.source.BadSourceCodeException;
import showrunner.links.source.FileRole;
import showrunner.links.source.SourceTree;
import showrunner.links.suspects.RecentChange;

/** An app's source, with its repository and the mapping file of its build if it has them. */
public final class AppSource {
    private final SourceSettings settings;
    private final @Nullable GitRepository git;
    private final SourceTree tree;
    private final R8Mapping mapping;

    /** @throws BadSourceCodeException if the folder holds no code, or the mapping file that is named does not fit */
    public AppSource(SourceSettings settings, Consumer<String> notes) {
        this.settings = settings;
        Path folder = settings.folder();
        if (!Files.isDirectory(folder)) {
            throw new BadSourceCodeException("--source: " + folder + " is no folder. Name the app's checkout.");
        }
        git = GitRepository.around(folder).orElse(null);
        tree = SourceTree.read(folder, git == null ? "" : git.prefix());
        if (tree.files().stream().noneMatch(file -> file.role() == FileRole.CODE)) {
            throw new BadSourceCodeException(
                    "--source: " + folder + " holds no Java or Kotlin file of an app. Name the app's checkout.");
        }
        Path named = settings.mapping();
        mapping = named == null
                ? MappingChoice.found(folder, settings.app(), notes)
                : MappingChoice.named(named, settings.app());
    }

    public SourceTree tree() {
        return tree;
    }

    R8Mapping mapping() {
        return mapping;
    }

    Optional<String> changedSince() {
        return Optional.ofNullable(settings.changedSince());
    }

    /** @param own the workspace and the stories, which are no part of the app */
    SourceChange changeSince(String ref, List<Path> own) {
        if (git == null) {
            throw new BadSourceCodeException("--changed-since needs git, and git finds no repository at "
                    + settings.folder() + ". See what \"git status\" says there.");
        }
        return change(git.base(ref), git, own);
    }

    RecentChange latestCommits(List<Path> own) {
        GitRepository repository = git;
        return repository == null
                ? RecentChange.NONE
                : repository
                        .ancestor(RecentChange.COMMITS)
                        .map(commit -> RecentChange.lately(change(commit, repository, own)))
                        .orElse(RecentChange.NONE);
    }

    private SourceChange change(String commit, GitRepository repository, List<Path> own) {
        Path source = real(settings.folder());
        List<Path> ignored = Stream.concat(own.stream(), Stream.ofNullable(settings.mapping()))
                .map(AppSource::real)
                .filter(path -> !source.startsWith(path))
                .toList();
        Path setup = settings.setup();
        return SourceChange.since(
                commit,
                repository,
                file -> ignored.stream().anyMatch(file::startsWith),
                setup == null ? null : real(setup));
    }

    /** As git spells it. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            return path.toAbsolutePath().normalize();
        }
    }
}
