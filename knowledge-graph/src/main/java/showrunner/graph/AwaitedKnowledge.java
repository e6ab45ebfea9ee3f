package showrunner.graph;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Knowledge that may not be ready yet. Holding it costs nothing; a question waits for it. */
record AwaitedKnowledge(Supplier<Knowledge> ready) implements Knowledge {
    @Override
    public List<Route> routes(String step, int limit) {
        return ready.get().routes(step, limit);
    }

    @Override
    public Oracles oracles(OracleQuery query) {
        return ready.get().oracles(query);
    }

    @Override
    public List<Hint> nextSteps(String step, int limit) {
        return ready.get().nextSteps(step, limit);
    }

    @Override
    public List<SimilarIssue> similar(String text, int limit) {
        return ready.get().similar(text, limit);
    }

    @Override
    public Optional<KnownReport> report(String numberOrSource) {
        return ready.get().report(numberOrSource);
    }

    @Override
    public List<String> values(String field, int limit) {
        return ready.get().values(field, limit);
    }

    @Override
    public List<List<String>> stepSequences() {
        return ready.get().stepSequences();
    }
}
