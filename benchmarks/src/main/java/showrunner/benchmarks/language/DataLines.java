package showrunner.benchmarks.language;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads a data file of one JSON object a line. */
final class DataLines {
    private DataLines() {}

    static List<JsonNode> read(Path file) throws IOException {
        try (MappingIterator<JsonNode> records =
                new ObjectMapper().readerFor(JsonNode.class).readValues(file.toFile())) {
            return records.readAll();
        }
    }
}
