package showrunner.trackers;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A live tracker, an export or a folder of documents. */
public interface IssueSource {
    /** A name for messages, and the key under which to keep this source's cursor. It holds no token. */
    String name();

    /**
     * Hands over the issues one by one, on the calling thread. An issue may come twice; the later one is newer.
     *
     * @param cursor the last {@link IssueSink#checkpoint} of an earlier read, to get only what is left or has changed
     *     since; null to get everything. A cursor made under another filter counts as null. Files are always read whole.
     * @throws BadSourceException when a file cannot be read, or the tracker has no such project
     * @throws TrackerException when the tracker fails; the last checkpoint still holds
     */
    void read(@Nullable String cursor, IssueSink sink);

    /** Every readable issue, in memory. */
    default List<Issue> readAll() {
        List<Issue> issues = new ArrayList<>();
        read(null, issues::add);
        return issues;
    }
}
