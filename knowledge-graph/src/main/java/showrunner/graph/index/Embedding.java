package showrunner.graph.index;

import org.apache.lucene.util.VectorUtil;

/** A text's vector, a byte to a dimension: a quarter of the size, and its cosines differ by about 0.001. */
public final class Embedding {
    private final byte[] bytes;
    private final double length;

    public Embedding(byte[] bytes) {
        this.bytes = bytes;
        this.length = Math.sqrt(VectorUtil.dotProduct(bytes, bytes));
    }

    public static Embedding of(float[] vector) {
        float largest = Float.MIN_NORMAL;
        for (float component : vector) {
            largest = Math.max(largest, Math.abs(component));
        }
        byte[] bytes = new byte[vector.length];
        for (int i = 0; i < vector.length; i++) {
            bytes[i] = (byte) Math.round(vector[i] / largest * Byte.MAX_VALUE);
        }
        return new Embedding(bytes);
    }

    /** Zero when either text has no vector. */
    public double cosine(Embedding other) {
        return isEmpty() || other.isEmpty() ? 0 : VectorUtil.dotProduct(bytes, other.bytes) / (length * other.length);
    }

    public boolean isEmpty() {
        return length == 0;
    }

    /** Callers must not change them. */
    public byte[] bytes() {
        return bytes;
    }

    /** At the same length as every other, so that a dot product ranks as a cosine does. */
    byte[] levelled() {
        // A unit vector's largest component is rarely above 0.3; one that is, is clipped.
        double scale = Byte.MAX_VALUE / 0.3 / length;
        byte[] levelled = new byte[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            levelled[i] = (byte) Math.max(-Byte.MAX_VALUE, Math.min(Byte.MAX_VALUE, Math.round(bytes[i] * scale)));
        }
        return levelled;
    }
}
