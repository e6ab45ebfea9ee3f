package showrunner.graph.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every report that a store was given, a JSON object a line. It only grows. Writers must take turns. */
public record ReportFile(Path path) {
    /** Returns once they would survive a power cut. */
    public void append(List<Map<String, Object>> reports) {
        var mapper = new ObjectMapper();
        try (var file = new FileOutputStream(path.toFile(), true)) {
            var out = new BufferedOutputStream(file);
            // The line end comes first, so that a line which a full disk tore spoils no later one.
            for (Map<String, Object> report : reports) {
                out.write('\n');
                out.write(mapper.writeValueAsBytes(report));
            }
            out.flush();
            file.getFD().sync();
        } catch (IOException e) {
            throw Room.cannotWrite(path, e);
        }
    }

    /** The latest version of each report. */
    public List<Map<String, Object>> read() throws IOException {
        if (!Files.exists(path)) {
            return List.of();
        }
        var mapper = new ObjectMapper();
        Map<Object, Map<String, Object>> latest = new LinkedHashMap<>();
        try (var lines = new BufferedReader(new InputStreamReader(Files.newInputStream(path), UTF_8))) {
            lines.lines()
                    .flatMap(line -> parse(mapper, line).stream())
                    .forEach(report -> latest.put(report.getOrDefault("source", ""), report));
        }
        return List.copyOf(latest.values());
    }

    private static Optional<Map<String, Object>> parse(ObjectMapper mapper, String line) {
        try {
            return Optional.ofNullable(mapper.readValue(line, new TypeReference<Map<String, Object>>() {}));
        } catch (JsonProcessingException tornBeforeTheStoreGotIt) {
            return Optional.empty();
        }
    }
}
