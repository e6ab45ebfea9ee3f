package showrunner.graph.links;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import showrunner.graph.GraphException;
import showrunner.graph.store.Room;

/**
 * The links of a graph, in files for each story, so that they need no server. Safe for many threads and many
 * commands. A file that cannot be read counts as a story that was never played.
 */
public final class CodeLinks {
    private static final String ENDING = ".json.gz";
    private static final String ON_CHANGE = ".changed" + ENDING;

    private final ObjectMapper json = new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);
    private final Path folder;

    /** @param graph the graph's folder */
    public CodeLinks(Path graph) {
        this.folder = graph.resolve("links");
    }

    /** The latest links of the story, and then those that {@link #putOnChange} has left standing. */
    public List<StoryLinks> find(String id, String name) {
        return Stream.of(ON_CHANGE, ENDING)
                .flatMap(ending -> read(file(id, name, ending)).stream())
                .toList();
    }

    /** Its links from the last play that was not on a change. */
    public Optional<StoryLinks> findSettled(String id, String name) {
        return read(file(id, name, ENDING));
    }

    /** The latest links of each story, by id. */
    public List<StoryLinks> all() {
        return Stream.ofNullable(folder.toFile().list((parent, name) -> name.endsWith(ENDING)))
                .flatMap(Stream::of)
                .filter(name ->
                        name.endsWith(ON_CHANGE) || !Files.exists(folder.resolve(name.replace(ENDING, ON_CHANGE))))
                .flatMap(name -> read(folder.resolve(name)).stream())
                .sorted(Comparator.comparing(StoryLinks::id).thenComparing(StoryLinks::name))
                .toList();
    }

    /** Replaces all that was known of that story. */
    public void put(StoryLinks links) {
        write(links, ENDING);
        Path earlier = file(links.id(), links.name(), ON_CHANGE);
        try {
            Files.deleteIfExists(earlier);
        } catch (IOException e) {
            throw new GraphException("Could not delete " + earlier + ".", e);
        }
    }

    /** For a play on a change that may yet be dropped: the links from before it are kept too. */
    public void putOnChange(StoryLinks links) {
        write(links, ON_CHANGE);
    }

    private void write(StoryLinks links, String ending) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(json.writeValueAsBytes(links));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Room.write(file(links.id(), links.name(), ending), bytes.toByteArray());
    }

    private Optional<StoryLinks> read(Path file) {
        try (var in = new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
            return Optional.ofNullable(json.readValue(in, StoryLinks.class));
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private Path file(String id, String name, String ending) {
        return folder.resolve(UUID.nameUUIDFromBytes((id + "\n" + name).getBytes(StandardCharsets.UTF_8)) + ending);
    }
}
