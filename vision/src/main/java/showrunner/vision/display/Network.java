package showrunner.vision.display;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.vision.Luma;

/** The trained network, loaded on first use. Thread-safe. */
final class Network implements AutoCloseable {
    private static final int SIDE_MULTIPLE = 16;

    private @Nullable OrtSession session;

    synchronized Map<IssueKind, ScoreMap> score(Luma picture) {
        int width = padded(picture.width());
        int height = padded(picture.height());
        float[] pixels = new float[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] =
                        picture.at(Math.min(x, picture.width() - 1), Math.min(y, picture.height() - 1)) / 255f;
            }
        }
        try (OnnxTensor input = OnnxTensor.createTensor(
                        OrtEnvironment.getEnvironment(), FloatBuffer.wrap(pixels), new long[] {1, 1, height, width});
                OrtSession.Result result = session().run(Map.of("pixels", input))) {
            FloatBuffer logits = ((OnnxTensor) result.get(0)).getFloatBuffer();
            Map<IssueKind, ScoreMap> maps = new EnumMap<>(IssueKind.class);
            for (IssueKind kind : IssueKind.values()) {
                float[] plane = new float[pixels.length / (ScoreMap.CELL * ScoreMap.CELL)];
                logits.get(plane);
                maps.put(kind, new ScoreMap(width / ScoreMap.CELL, plane));
            }
            return maps;
        } catch (OrtException | IOException | LinkageError e) {
            throw new DetectorUnavailableException(e);
        }
    }

    private OrtSession session() throws OrtException, IOException {
        if (session == null) {
            OrtEnvironment runtime = OrtEnvironment.getEnvironment();
            runtime.setTelemetry(false);
            try (var options = new OrtSession.SessionOptions();
                    InputStream model = Objects.requireNonNull(Network.class.getResourceAsStream("detector.onnx"))) {
                // The device and the other agents need the remaining cores.
                options.setIntraOpNumThreads(1);
                session = runtime.createSession(model.readAllBytes(), options);
            }
        }
        return session;
    }

    private static int padded(int side) {
        return (side + SIDE_MULTIPLE - 1) / SIDE_MULTIPLE * SIDE_MULTIPLE;
    }

    @Override
    public synchronized void close() {
        try {
            if (session != null) {
                session.close();
            }
        } catch (OrtException e) {
            throw new DetectorUnavailableException(e);
        } finally {
            session = null;
        }
    }
}
