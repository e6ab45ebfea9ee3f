package showrunner.graph.build;

import java.util.List;
import java.util.stream.IntStream;

/** Cuts a list into the pieces that go into one transaction each. */
final class Batches {
    static final int SIZE = 500;

    private Batches() {}

    static <T> List<List<T>> of(List<T> all) {
        return IntStream.iterate(0, start -> start < all.size(), start -> start + SIZE)
                .mapToObj(start -> all.subList(start, Math.min(all.size(), start + SIZE)))
                .toList();
    }
}
