package showrunner.language.embedding;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import showrunner.language.Embedder;

/**
 * The loaded model. Each batch runs on one thread and batches run side by side, which wastes no time spinning.
 *
 * <p>LangChain4j's class for the same weights embeds one text at a time. On 1,500 issue titles it took 11 s of processor
 * time against 4.2 s, its tokenizer has no native code for Intel Macs, and its vectors differ from those that graphs
 * already hold (cosine 0.993 at the median, 0.974 at worst).
 */
public final class MiniLm implements AutoCloseable {
    public static final int DIMENSIONS = 384;

    /** Only so many word pieces of each text are read, since time grows in step with them. */
    private static final int MAX_TOKENS = 96;

    /** A batch's activations stay in the processor's cache up to about this size. */
    private static final int TOKENS_A_BATCH = 256;

    private final OrtEnvironment environment;
    private final OrtSession session;
    private final WordPieces pieces;

    private MiniLm(OrtEnvironment environment, OrtSession session, WordPieces pieces) {
        this.environment = environment;
        this.session = session;
        this.pieces = pieces;
    }

    public static MiniLm load() {
        try (InputStream weights = bundled("all-minilm-l6-v2-q.onnx")) {
            OrtEnvironment environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR);
            environment.setTelemetry(false);
            try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
                options.setIntraOpNumThreads(1);
                options.setMemoryPatternOptimization(false);
                WordPieces pieces = new WordPieces();
                return new MiniLm(environment, environment.createSession(weights.readAllBytes(), options), pieces);
            }
        } catch (IOException | OrtException | LinkageError e) {
            throw new EmbeddingException(
                    "could not load the text model: " + e + ". It needs 64-bit Linux (glibc), macOS or Windows, and"
                            + " a temporary folder from which programs may run (java.io.tmpdir).",
                    e);
        }
    }

    public List<float[]> embed(List<String> texts) {
        List<String> distinct = texts.stream().distinct().toList();
        int[][] tokens =
                distinct.stream().map(text -> pieces.encode(text, MAX_TOKENS)).toArray(int[][]::new);
        Map<String, float[]> vectors = new ConcurrentHashMap<>();
        batches(tokens).parallelStream().forEach(batch -> {
            float[][] pooled = run(batch.stream().map(i -> tokens[i]).toList());
            for (int row = 0; row < pooled.length; row++) {
                vectors.put(distinct.get(batch.get(row)), pooled[row]);
            }
        });
        return texts.stream().map(vectors::get).toList();
    }

    /** Groups texts of about one length, so that little of a batch is padding. */
    private static List<List<Integer>> batches(int[][] tokens) {
        List<Integer> longestFirst = IntStream.range(0, tokens.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> -tokens[i].length))
                .toList();
        List<List<Integer>> batches = new ArrayList<>();
        int start = 0;
        while (start < tokens.length) {
            int end = Math.min(tokens.length, start + TOKENS_A_BATCH / tokens[longestFirst.get(start)].length);
            batches.add(longestFirst.subList(start, end));
            start = end;
        }
        return batches;
    }

    private float[][] run(List<int[]> batch) {
        int width = batch.get(0).length;
        long[] ids = new long[batch.size() * width];
        long[] mask = new long[ids.length];
        for (int row = 0; row < batch.size(); row++) {
            for (int column = 0; column < batch.get(row).length; column++) {
                ids[row * width + column] = batch.get(row)[column];
                mask[row * width + column] = 1;
            }
        }
        long[] shape = {batch.size(), width};
        try (OnnxTensor idTensor = tensor(ids, shape);
                OnnxTensor maskTensor = tensor(mask, shape);
                OnnxTensor types = tensor(new long[ids.length], shape);
                OrtSession.Result result = session.run(
                        Map.of("input_ids", idTensor, "attention_mask", maskTensor, "token_type_ids", types))) {
            FloatBuffer states = ((OnnxTensor) result.get(0)).getFloatBuffer();
            float[][] pooled = new float[batch.size()][];
            Arrays.setAll(pooled, row -> unitMean(states, row * width, batch.get(row).length));
            return pooled;
        } catch (OrtException e) {
            throw new EmbeddingException("the text model failed: " + e.getMessage(), e);
        }
    }

    private OnnxTensor tensor(long[] values, long[] shape) throws OrtException {
        return OnnxTensor.createTensor(environment, LongBuffer.wrap(values), shape);
    }

    private static float[] unitMean(FloatBuffer states, int firstToken, int tokens) {
        float[] sum = new float[DIMENSIONS];
        float[] state = new float[DIMENSIONS];
        for (int token = firstToken; token < firstToken + tokens; token++) {
            states.get(token * DIMENSIONS, state);
            for (int i = 0; i < DIMENSIONS; i++) {
                sum[i] += state[i];
            }
        }
        float length = (float) Math.sqrt(Embedder.cosine(sum, sum));
        for (int i = 0; i < DIMENSIONS; i++) {
            sum[i] /= length;
        }
        return sum;
    }

    static InputStream bundled(String name) throws IOException {
        InputStream stream = MiniLm.class.getResourceAsStream("/" + name);
        if (stream == null) {
            throw new NoSuchFileException(name);
        }
        return stream;
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw new EmbeddingException("could not free the text model: " + e.getMessage(), e);
        }
    }
}
