package showrunner.trackers.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.api.Address;
import showrunner.trackers.records.Dates;

/** Writes and reads cursors: a time up to which all has been read, tied to the query that read it. */
final class Cursors {
    /** A tracker's index can show a change some minutes after later ones. */
    private static final Duration OVERLAP = Duration.ofMinutes(5);

    private final String query;
    private final @Nullable Instant floor;

    Cursors(Address address, IssueFilter filter) {
        String asked = Stream.of(
                        address.name(),
                        address.options().get("component"),
                        filter.labels(),
                        filter.excludedLabels(),
                        filter.since(),
                        filter.until())
                .map(String::valueOf)
                .collect(Collectors.joining("\n"));
        this.query = UUID.nameUUIDFromBytes(asked.getBytes(UTF_8)) + "@";
        this.floor = filter.since();
    }

    String at(Instant reached) {
        return query + reached;
    }

    /** The earliest change to ask for, or null for all. */
    @Nullable
    Instant start(@Nullable String cursor) {
        return Optional.ofNullable(cursor)
                .filter(text -> text.startsWith(query))
                .flatMap(text -> Dates.parse(text.substring(query.length())))
                .map(reached -> reached.minus(OVERLAP))
                .filter(start -> floor == null || start.isAfter(floor))
                .orElse(floor);
    }
}
