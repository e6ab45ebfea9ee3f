package showrunner.language;

import java.util.List;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import showrunner.language.embedding.MiniLm;

/**
 * The bundled all-MiniLM-L6-v2 model. It loads on first use, and uses no network.
 *
 * <p>The model is quantised batch by batch, so a text's vector varies slightly with the texts beside it. The same
 * list always gives the same vectors.
 */
public final class MiniLmEmbedder implements Embedder, AutoCloseable {
    private final ReadWriteLock use = new ReentrantReadWriteLock();
    private @Nullable MiniLm model;

    @Override
    public String name() {
        return "all-minilm-l6-v2-q";
    }

    @Override
    public List<float[]> embed(List<String> texts) {
        if (texts.isEmpty()) {
            return List.of();
        }
        use.readLock().lock();
        try {
            return loaded().embed(texts);
        } finally {
            use.readLock().unlock();
        }
    }

    /** Frees the model's memory once the calls under way have ended. A later call loads it again. */
    @Override
    public void close() {
        use.writeLock().lock();
        try {
            if (model != null) {
                model.close();
                model = null;
            }
        } finally {
            use.writeLock().unlock();
        }
    }

    private synchronized MiniLm loaded() {
        if (model == null) {
            model = MiniLm.load();
        }
        return model;
    }
}
