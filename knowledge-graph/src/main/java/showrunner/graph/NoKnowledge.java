package showrunner.graph;

import java.util.List;
import java.util.Optional;

final class NoKnowledge implements Knowledge {
    @Override
    public List<Route> routes(String step, int limit) {
        return List.of();
    }

    @Override
    public Oracles oracles(OracleQuery query) {
        return Oracles.NONE;
    }

    @Override
    public List<Hint> nextSteps(String step, int limit) {
        return List.of();
    }

    @Override
    public List<SimilarIssue> similar(String text, int limit) {
        return List.of();
    }

    @Override
    public Optional<KnownReport> report(String numberOrSource) {
        return Optional.empty();
    }

    @Override
    public List<String> values(String field, int limit) {
        return List.of();
    }

    @Override
    public List<List<String>> stepSequences() {
        return List.of();
    }
}
