package showrunner.graph.story;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;

/** Fetches scenarios from the graph. */
public final class Stories {
    private final Queries graph;
    private final PropertyJson json = new PropertyJson();

    public Stories(Queries graph) {
        this.graph = graph;
    }

    /** Oldest first. */
    public List<Story> all() {
        return read(graph.run("all-scenarios")).stream()
                .sorted(Comparator.comparingLong(Story::time).thenComparing(Story::id))
                .toList();
    }

    /** The newest that execute each of these steps, and all that these reports tell; each once. */
    public List<Story> around(Collection<String> steps, int limitOfEach, Collection<String> sources) {
        return read(graph.run(
                "scenarios-around",
                Map.of("steps", List.copyOf(steps), "limit", limitOfEach, "sources", List.copyOf(sources))));
    }

    public Story of(Row row) {
        return json.read(row.text("story"), Story.class);
    }

    private List<Story> read(List<Row> rows) {
        return rows.stream().map(this::of).toList();
    }
}
