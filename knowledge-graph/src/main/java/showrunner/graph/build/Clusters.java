package showrunner.graph.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import showrunner.graph.index.Embedding;
import showrunner.graph.store.Ids;
import showrunner.graph.store.Row;
import showrunner.graph.story.Language;

/**
 * The clusters of one kind. A wording joins the closest cluster that means the same, or starts one, and never moves, so
 * ids outlast updates. It is compared only with a bounded number of clusters that share its rarest terms, so the work
 * grows in step with the reports.
 */
final class Clusters {
    private static final int MOST_RIVALS = 200;
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final String label;
    private final Sameness sameness;
    private final Language language;
    private final Map<String, Cluster> byWording = new HashMap<>();
    private final Map<String, Cluster> byKey = new HashMap<>();
    private final Map<String, List<Cluster>> byTerm = new HashMap<>();
    private final Set<Cluster> grown = new LinkedHashSet<>();

    /** @param label of the clusters' nodes */
    Clusters(String label, Sameness sameness, Language language) {
        this.label = label;
        this.sameness = sameness;
        this.language = language;
    }

    void load(Row row) {
        var cluster = new Cluster(row.text("id"), row.text("seed"), new Embedding(row.bytes("vector")));
        row.texts("wordings").forEach(wording -> byWording.put(folded(wording), cluster));
        row.texts("keys").forEach(key -> byKey.put(key, cluster));
        list(cluster, row.texts("terms"));
    }

    /** The texts that {@link #join} will need vectors of. */
    Collection<String> toEmbed(List<String> wordings) {
        Map<String, String> firstOfKey = new LinkedHashMap<>();
        for (String wording : wordings) {
            if (!byWording.containsKey(folded(wording))) {
                String plain = sameness.plain(wording);
                firstOfKey.putIfAbsent(sameness.key(plain), plain);
            }
        }
        firstOfKey.keySet().removeIf(byKey::containsKey);
        return firstOfKey.values();
    }

    /** The id of the wording's cluster. */
    String join(String wording, Function<String, Embedding> vectors) {
        Cluster cluster = byWording.get(folded(wording));
        if (cluster == null) {
            String plain = sameness.plain(wording);
            String key = sameness.key(plain);
            cluster = byKey.get(key);
            if (cluster == null) {
                Embedding embedding = vectors.apply(plain);
                cluster = closest(plain, embedding).orElseGet(() -> start(plain, embedding));
                cluster.newKeys.add(key);
                byKey.put(key, cluster);
            }
            cluster.newWordings.add(wording);
            byWording.put(folded(wording), cluster);
            grown.add(cluster);
        }
        return cluster.id;
    }

    private Optional<Cluster> closest(String plain, Embedding embedding) {
        List<List<Cluster>> rarestFirst = language.subject(plain).terms().stream()
                .map(term -> byTerm.getOrDefault(term, List.of()))
                .sorted(Comparator.comparingInt(List::size))
                .toList();
        Set<Cluster> rivals = new LinkedHashSet<>();
        for (List<Cluster> sharing : rarestFirst) {
            rivals.addAll(sharing.subList(0, Math.min(sharing.size(), MOST_RIVALS - rivals.size())));
        }
        Cluster best = null;
        double closest = 0;
        for (Cluster rival : rivals) {
            double cosine = embedding.cosine(rival.embedding);
            if (cosine > closest && sameness.same(plain, rival.seed, cosine)) {
                best = rival;
                closest = cosine;
            }
        }
        return Optional.ofNullable(best);
    }

    private Cluster start(String plain, Embedding embedding) {
        String id = label.toLowerCase(Locale.ROOT) + "-" + Ids.of(folded(plain));
        var cluster = new Cluster(id, plain, embedding);
        list(cluster, language.subject(plain).terms());
        return cluster;
    }

    private void list(Cluster cluster, List<String> terms) {
        terms.forEach(
                term -> byTerm.computeIfAbsent(term, key -> new ArrayList<>()).add(cluster));
    }

    /** What has changed since the last call, as rows of {@code store-clusters.cypher}. */
    List<Map<String, Object>> takeChanges() {
        List<Map<String, Object>> rows = new ArrayList<>();
        for (Cluster cluster : grown) {
            rows.add(Map.of(
                    "id", cluster.id,
                    "label", label,
                    "seed", cluster.seed,
                    "terms", language.subject(cluster.seed).terms(),
                    "vector", cluster.embedding.bytes(),
                    "wordings", List.copyOf(cluster.newWordings),
                    "keys", List.copyOf(cluster.newKeys)));
            cluster.newWordings.clear();
            cluster.newKeys.clear();
        }
        grown.clear();
        return rows;
    }

    private static String folded(String wording) {
        return SPACES.matcher(wording.strip().toLowerCase(Locale.ROOT)).replaceAll(" ");
    }
}
