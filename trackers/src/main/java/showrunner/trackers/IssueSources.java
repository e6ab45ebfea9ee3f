package showrunner.trackers;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import showrunner.trackers.api.Address;
import showrunner.trackers.api.Api;
import showrunner.trackers.files.ExportFile;
import showrunner.trackers.files.Folder;
import showrunner.trackers.live.LiveSource;

/** Opens what a user names as a SOURCE. */
public final class IssueSources {
    private IssueSources() {}

    /**
     * Checks the name and opens the source; nothing is fetched yet.
     *
     * @param source a file, a folder, or a tracker such as {@code github:OWNER/REPO}
     * @param cases reads the files that hold test cases
     * @throws BadSourceException when there is no such file, or the tracker's name is malformed
     */
    public static IssueSource open(String source, IssueFilter filter, TrackerAccess access, CaseFiles cases) {
        if (Address.namesTracker(source)) {
            return new LiveSource(new Api(Address.parse(source, access), access), filter);
        }
        try {
            return open(Path.of(source), filter, cases);
        } catch (InvalidPathException e) {
            throw new BadSourceException("\"" + source + "\" is not the name of a file or a tracker.");
        }
    }

    /** Opens an export, or a folder of documents and exports. */
    public static IssueSource open(Path path, IssueFilter filter) {
        return open(path, filter, CaseFiles.NONE);
    }

    private static IssueSource open(Path path, IssueFilter filter, CaseFiles cases) {
        if (path.toString().isEmpty() || !Files.exists(path)) {
            throw new BadSourceException(path + ": no such file or folder.");
        }
        return Files.isDirectory(path) ? new Folder(path, filter, cases) : new ExportFile(path, filter, cases);
    }
}
