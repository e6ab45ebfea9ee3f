package showrunner.prompts;

import com.google.common.collect.Lists;
import com.openai.client.OpenAIClient;
import com.openai.models.embeddings.CreateEmbeddingResponse;
import com.openai.models.embeddings.Embedding;
import com.openai.models.embeddings.EmbeddingCreateParams;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import showrunner.prompts.service.ServiceReply;
import showrunner.prompts.service.Transport;
import showrunner.text.Excerpt;

/** An embedding model behind an OpenAI-compatible API. Safe to share between threads. */
public final class EmbeddingClient implements AutoCloseable {
    /** The most that Gemini takes in one request is 100. */
    private static final int BATCH = 96;
    /** Longer texts are cut, to stay within the 8,192 tokens of OpenAI's models. */
    private static final int LONGEST_TEXT = 6000;

    private final ModelSettings settings;
    private final Meter meter;
    private final Transport transport;
    private final OpenAIClient client;
    private final AtomicInteger dimensions = new AtomicInteger();

    EmbeddingClient(ModelSettings settings, Meter meter) {
        if (settings.provider() != Provider.OPENAI) {
            throw new BadModelSettingsException(
                    settings.label() + " cannot embed text. Use openai:NAME, with --base-url for another service.");
        }
        this.settings = settings;
        this.meter = meter;
        this.transport = new Transport(settings);
        this.client = transport.openAi();
    }

    public String name() {
        return settings.label();
    }

    /**
     * A unit vector for each text, in order.
     *
     * @throws ModelServiceException when the service fails, or its vectors are missing or of changing length
     * @throws BudgetExceededException when the texts do not fit what is left of the budget
     */
    public List<float[]> embed(List<String> texts) {
        return Lists.partition(texts, BATCH).stream()
                .flatMap(part -> batch(part).stream())
                .toList();
    }

    private List<float[]> batch(List<String> texts) {
        List<String> inputs = texts.stream().map(EmbeddingClient::input).toList();
        EmbeddingCreateParams request = EmbeddingCreateParams.builder()
                .model(settings.name())
                .encodingFormat(EmbeddingCreateParams.EncodingFormat.FLOAT)
                .inputOfArrayOfStrings(inputs)
                .build();
        long estimate = inputs.stream().mapToLong(Tokens::of).sum();
        Map<Long, List<Float>> byIndex = meter.call(
                        0,
                        new ServiceReply.Count(estimate, 0, 0, 0),
                        () -> transport.call(
                                () -> Vectors.in(client.embeddings().create(request))),
                        sent -> new ServiceReply.Count(sent.tokens() > 0 ? sent.tokens() : estimate, 0, 0, 0))
                .value()
                .byIndex();
        if (byIndex.size() != texts.size()) {
            throw new ModelServiceException(
                    settings + " sent " + byIndex.size() + " vectors for " + texts.size() + " texts.");
        }
        return byIndex.values().stream().map(this::unit).toList();
    }

    private record Vectors(Map<Long, List<Float>> byIndex, long tokens) {
        /** Gemini leaves out the usage, and the index of the first vector. */
        static Vectors in(CreateEmbeddingResponse response) {
            Map<Long, List<Float>> byIndex = new TreeMap<>();
            for (Embedding vector : response.data()) {
                byIndex.put(vector._index().asKnown().orElse((long) byIndex.size()), vector.embedding());
            }
            return new Vectors(
                    byIndex,
                    response._usage()
                            .asKnown()
                            .flatMap(usage -> usage._promptTokens().asKnown())
                            .orElse(0L));
        }
    }

    /** Services refuse an empty text. */
    private static String input(String text) {
        String start = Excerpt.of(text, LONGEST_TEXT);
        return start.isBlank() ? "-" : start;
    }

    private float[] unit(List<Float> numbers) {
        double length = Math.sqrt(
                numbers.stream().mapToDouble(number -> (double) number * number).sum());
        if (!Double.isFinite(length) || length == 0) {
            throw new ModelServiceException(settings + " sent no usable vector. Is it an embedding model?");
        }
        dimensions.compareAndSet(0, numbers.size());
        if (dimensions.get() != numbers.size()) {
            throw new ModelServiceException(
                    settings + " sent a vector of " + numbers.size() + " dimensions after one of " + dimensions + ".");
        }
        float[] vector = new float[numbers.size()];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = (float) (numbers.get(i) / length);
        }
        return vector;
    }

    @Override
    public void close() {
        transport.close();
    }
}
