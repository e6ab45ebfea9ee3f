package showrunner.reports.journal;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Optional;
import showrunner.reports.storage.Json;

/** An event with the time at which the journal took it. */
record JournalEntry(Instant time, Event event) {
    private record Stamp(Instant time) {}

    String line() {
        return Json.line(Json.document(event).put("time", time.toString()));
    }

    /** Empty for a line that is torn, or is an event of a later release. */
    static Optional<JournalEntry> parse(String line) {
        return Json.parse(line).flatMap(JournalEntry::convert);
    }

    private static Optional<JournalEntry> convert(JsonNode tree) {
        return Json.convert(tree, Stamp.class)
                .flatMap(stamp -> Json.convert(tree, Event.class).map(event -> new JournalEntry(stamp.time(), event)));
    }
}
