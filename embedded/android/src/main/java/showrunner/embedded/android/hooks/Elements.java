package showrunner.embedded.android.hooks;

/** Dex code reads and writes floats as it does ints, and doubles as longs. Only the array knows which it holds. */
public final class Elements {
    private Elements() {}

    public static int get(Object array, int index) {
        return array instanceof float[] floats ? Float.floatToRawIntBits(floats[index]) : ((int[]) array)[index];
    }

    public static long getWide(Object array, int index) {
        return array instanceof double[] doubles ? Double.doubleToRawLongBits(doubles[index]) : ((long[]) array)[index];
    }

    public static void set(Object array, int index, int bits) {
        if (array instanceof float[] floats) {
            floats[index] = Float.intBitsToFloat(bits);
        } else {
            ((int[]) array)[index] = bits;
        }
    }

    public static void set(Object array, int index, long bits) {
        if (array instanceof double[] doubles) {
            doubles[index] = Double.longBitsToDouble(bits);
        } else {
            ((long[]) array)[index] = bits;
        }
    }

    /** @param data {@code width} characters an element, the lowest bits first */
    public static void fill(Object array, int from, int width, String data) {
        for (int i = 0; i < data.length() / width; i++) {
            long bits = 0;
            for (int part = 0; part < width; part++) {
                bits |= (long) data.charAt(i * width + part) << (Character.SIZE * part);
            }
            if (array instanceof boolean[] booleans) {
                booleans[from + i] = bits != 0;
            } else if (array instanceof byte[] bytes) {
                bytes[from + i] = (byte) bits;
            } else if (array instanceof char[] characters) {
                characters[from + i] = (char) bits;
            } else if (array instanceof short[] shorts) {
                shorts[from + i] = (short) bits;
            } else if (width == 2) {
                set(array, from + i, (int) bits);
            } else {
                set(array, from + i, bits);
            }
        }
    }
}
