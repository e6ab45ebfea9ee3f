package org.example.probe;

/** Code in which dex leaves types unsaid, so that a wrong translation gives a wrong result. */
final class Bytecode {
    private static final Object LOCK = new Object();
    private static Object held = new String[] {"a", "b"};

    private Bytecode() {}

    static String compute() {
        float[] floats = {1.5f, -2.25f, 0f, 8f};
        double[] doubles = {0.5, 1e10, -3.0};
        long[] longs = {1L << 40, -1L, 7L};
        char[] letters = {'d', '\u00e9', 'x'};
        byte[] bytes = {-128, 127, 1};
        floats[2] = scale(floats[0], 3L, doubles[0]);
        longs[2] = ~longs[0] >>> 60 ^ longs[1] << 3;
        int lengths = 0;
        // Often enough to be compiled.
        for (int i = 0; i < 200_000; i++) {
            lengths += ((String[]) held)[i & 1].length();
        }
        return floats[2] + " " + doubles[1] % 7 + " " + longs[2] + " " + new String(letters) + " " + (10 - bytes[0])
                + " "
                + (Float.NaN < floats[1] || Float.NaN > floats[1]) + " " + divide(bytes[2] - 1) + divide(2) + " "
                + pick(1) + pick(1000) + pick(5) + " " + lengths;
    }

    private static float scale(float value, long times, double plus) {
        return (float) (value * times + plus);
    }

    private static String divide(int by) {
        String result = null;
        try {
            synchronized (LOCK) {
                result = "=" + 8 / by;
            }
        } catch (ArithmeticException e) {
            return result == null && !Thread.holdsLock(LOCK) ? "caught" : "wrong";
        }
        return result;
    }

    private static char pick(int number) {
        switch (number) {
            case 1:
                return 'a';
            case 1000:
                return 'b';
            default:
                return 'c';
        }
    }
}
