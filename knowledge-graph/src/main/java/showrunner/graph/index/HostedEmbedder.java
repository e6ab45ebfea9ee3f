package showrunner.graph.index;

import java.util.List;
import showrunner.language.Embedder;
import showrunner.prompts.EmbeddingClient;

/** An embedding model behind an API, in the bundled one's place. */
public record HostedEmbedder(EmbeddingClient client) implements Embedder {
    @Override
    public String name() {
        return client.name();
    }

    @Override
    public List<float[]> embed(List<String> texts) {
        return client.embed(texts);
    }
}
