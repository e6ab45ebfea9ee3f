package showrunner.graph.index;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * A thread-safe memory of the latest answers, so that a long run's memory stays flat. Guava's cache would wrap an
 * embedder's exception, whose type decides the exit code.
 */
public final class Recent<K, V> {
    private final int capacity;
    private final Map<K, V> answers = new LinkedHashMap<>(16, 0.75f, true);

    public Recent(int capacity) {
        this.capacity = capacity;
    }

    /** Other threads go on while one works an answer out. */
    public V get(K question, Function<K, V> answer) {
        synchronized (answers) {
            V known = answers.get(question);
            if (known != null) {
                return known;
            }
        }
        V found = answer.apply(question);
        synchronized (answers) {
            answers.put(question, found);
            if (answers.size() > capacity) {
                answers.remove(answers.keySet().iterator().next());
            }
        }
        return found;
    }
}
