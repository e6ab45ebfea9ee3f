package showrunner.trackers;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads the files that hold a team's test cases, which may lie among its exports and manuals. */
@FunctionalInterface
public interface CaseFiles {
    CaseFiles NONE = (file, tracker, notes) -> Optional.empty();

    /**
     * An issue for each case; empty for a file of another kind.
     *
     * @param tracker what the issues are cited by
     * @throws BadSourceException if it is a file of cases and cannot be read
     */
    Optional<List<Issue>> read(Path file, String tracker, Consumer<String> notes);
}
