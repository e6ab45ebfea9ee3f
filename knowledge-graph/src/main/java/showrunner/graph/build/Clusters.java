package showrunner.graph.build;

import static showrunner.graph.index.StoredClusters.folded;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.graph.index.Embedding;
import showrunner.graph.index.Hit;
import showrunner.graph.index.StoredClusters;
import showrunner.graph.index.StoredClusters.By;
import showrunner.graph.store.Ids;
import showrunner.graph.story.Language;

/**
 * The clusters of one kind. A wording joins the closest cluster that means the same, or starts one, and never moves, so
 * ids outlast updates. It is compared only with a bounded number of clusters that share its rarest terms, so the work
 * grows in step with the reports.
 */
final class Clusters {
    private static final int MOST_RIVALS = 200;

    private final String label;
    private final Sameness sameness;
    private final Language language;
    private final StoredClusters stored;
    private final Map<String, Cluster> byId = new HashMap<>();
    private final Map<String, Cluster> byWording = new HashMap<>();
    private final Map<String, Cluster> byKey = new HashMap<>();
    private final Map<String, List<Cluster>> byTerm = new HashMap<>();
    private final Map<String, List<Cluster>> storedByTerm = new HashMap<>();
    private final Set<Cluster> grown = new LinkedHashSet<>();

    /** @param label of the clusters' nodes */
    Clusters(String label, Sameness sameness, Language language, StoredClusters stored) {
        this.label = label;
        this.sameness = sameness;
        this.language = language;
        this.stored = stored;
    }

    /** The texts that {@link #join} will need vectors of. */
    Collection<String> toEmbed(List<String> wordings) {
        Map<String, String> firstOfKey = new LinkedHashMap<>();
        for (String wording : wordings) {
            if (worded(wording) == null) {
                String plain = sameness.plain(wording);
                firstOfKey.putIfAbsent(sameness.key(plain), plain);
            }
        }
        firstOfKey.keySet().removeIf(key -> keyed(key) != null);
        return firstOfKey.values();
    }

    /** The id of the wording's cluster. */
    String join(String wording, Function<String, Embedding> vectors) {
        Cluster cluster = worded(wording);
        if (cluster == null) {
            String plain = sameness.plain(wording);
            String key = sameness.key(plain);
            cluster = keyed(key);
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

    private @Nullable Cluster worded(String wording) {
        return byWording.computeIfAbsent(folded(wording), unseen -> storedWith(By.WORDING, wording));
    }

    private @Nullable Cluster keyed(String key) {
        return byKey.computeIfAbsent(key, unseen -> storedWith(By.KEY, key));
    }

    private @Nullable Cluster storedWith(By by, String value) {
        return stored.find(label, by, value, 1).stream()
                .map(this::cluster)
                .findFirst()
                .orElse(null);
    }

    private Cluster cluster(Hit hit) {
        return byId.computeIfAbsent(hit.id(), id -> new Cluster(id, hit.text(), hit.embedding()));
    }

    /** The stored clusters that have the term, then those that this build started. */
    private List<Cluster> sharing(String term) {
        List<Cluster> earlier = storedByTerm.computeIfAbsent(
                term,
                unseen -> stored.find(label, By.TERM, term, MOST_RIVALS).stream()
                        .map(this::cluster)
                        .toList());
        return Stream.concat(earlier.stream(), byTerm.getOrDefault(term, List.of()).stream())
                .limit(MOST_RIVALS)
                .toList();
    }

    private Optional<Cluster> closest(String plain, Embedding embedding) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        language.subject(plain)
                .terms()
                .forEach(term -> counts.put(
                        term,
                        stored.count(label, By.TERM, term)
                                + byTerm.getOrDefault(term, List.of()).size()));
        Set<Cluster> rivals = new LinkedHashSet<>();
        for (var term :
                counts.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList()) {
            if (rivals.size() < MOST_RIVALS) {
                List<Cluster> sharing = sharing(term.getKey());
                rivals.addAll(sharing.subList(0, Math.min(sharing.size(), MOST_RIVALS - rivals.size())));
            }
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
        for (String term : language.subject(plain).terms()) {
            byTerm.computeIfAbsent(term, key -> new ArrayList<>()).add(cluster);
        }
        return cluster;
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
}
