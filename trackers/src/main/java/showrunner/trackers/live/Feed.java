package showrunner.trackers.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One tracker's list of issues, least recently changed first. */
interface Feed {
    int PAGE_SIZE = 100;

    /**
     * @param next the position of the next page, or null after the last
     * @param shifts whether that page is counted off from the start, so that an issue edited meanwhile shifts it
     */
    record Page(List<JsonNode> records, @Nullable String next, boolean shifts) {}

    /**
     * @param since the earliest change wanted, inclusive; null for all
     * @param position a {@link Page#next} of the same query; null for its first page
     */
    Page page(@Nullable Instant since, @Nullable String position);

    /** Where a record keeps the time of its last change, as a JSON pointer. */
    String changedAt();

    /** Asked when a read found nothing, since some trackers answer so for a project that they do not show. */
    default boolean projectIsHidden() {
        return false;
    }
}
