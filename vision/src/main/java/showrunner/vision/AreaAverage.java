package showrunner.vision;

import java.util.Arrays;

/** Resizes by averaging. Java2D's own area filter is some twenty times slower, and its bilinear one skips pixels. */
final class AreaAverage {
    private AreaAverage() {}

    static byte[] resize(byte[] pixels, int width, int height, int newWidth, int newHeight) {
        Span[] columns = spans(width, newWidth);
        Span[] rows = spans(height, newHeight);
        byte[] resized = new byte[newWidth * newHeight];
        float[] line = new float[width];
        for (int y = 0; y < newHeight; y++) {
            Arrays.fill(line, 0);
            for (int k = 0; k < rows[y].weights.length; k++) {
                float weight = rows[y].weights[k];
                int start = (rows[y].first + k) * width;
                for (int x = 0; x < width; x++) {
                    line[x] += weight * (pixels[start + x] & 255);
                }
            }
            for (int x = 0; x < newWidth; x++) {
                resized[y * newWidth + x] = (byte) (columns[x].mean(line) + 0.5f);
            }
        }
        return resized;
    }

    private static Span[] spans(int from, int to) {
        double step = (double) from / to;
        // A span narrower than a pixel would enlarge in blocks; one pixel wide, it interpolates.
        double half = Math.max(step, 1) / 2;
        Span[] spans = new Span[to];
        for (int i = 0; i < to; i++) {
            double start = Math.max(0, (i + 0.5) * step - half);
            double end = Math.min(from, (i + 0.5) * step + half);
            int first = (int) start;
            float[] weights = new float[(int) Math.ceil(end) - first];
            for (int k = 0; k < weights.length; k++) {
                weights[k] = (float) ((Math.min(end, first + k + 1) - Math.max(start, first + k)) / (end - start));
            }
            spans[i] = new Span(first, weights);
        }
        return spans;
    }

    private record Span(int first, float[] weights) {
        float mean(float[] line) {
            float sum = 0;
            for (int k = 0; k < weights.length; k++) {
                sum += weights[k] * line[first + k];
            }
            return sum;
        }
    }
}
