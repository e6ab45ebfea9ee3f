package showrunner.graph.build;

import java.util.ArrayList;
import java.util.List;
import showrunner.graph.index.Embedding;

/** Wordings with one meaning. Its id comes from the first of them, its seed, and others are compared with that alone. */
final class Cluster {
    final String id;
    final String seed;
    final Embedding embedding;

    /** What has joined since the cluster was last written. */
    final List<String> newWordings = new ArrayList<>();

    final List<String> newKeys = new ArrayList<>();

    Cluster(String id, String seed, Embedding embedding) {
        this.id = id;
        this.seed = seed;
        this.embedding = embedding;
    }
}
