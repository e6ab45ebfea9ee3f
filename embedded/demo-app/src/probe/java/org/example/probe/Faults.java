package org.example.probe;

import android.util.Log;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

/** The ways in which an app goes wrong. */
final class Faults {
    private static final List<long[]> HOARD = new ArrayList<>();
    private static long turns;

    private Faults() {}

    static boolean commit(String fault) {
        switch (fault) {
            case "crash":
                throw new IllegalStateException("asked to crash");
            case "crash-behind":
                new Thread() {
                    @Override
                    public void run() {
                        commit("crash");
                    }
                }.start();
                return true;
            case "loop":
                while (turns >= 0) {
                    turns++;
                }
                return true;
            case "block":
                new Semaphore(0).acquireUninterruptibly();
                return true;
            case "exit":
                System.exit(7);
                return true;
            case "hoard":
                while (HOARD.add(new long[1 << 20])) {
                    turns++;
                }
                return true;
            case "flood":
                for (int line = 1; line <= 20_000; line++) {
                    Log.w("Probe", "line " + line);
                }
                return true;
            case "native":
                System.loadLibrary("probe");
                return inNativeCode();
            default:
                return false;
        }
    }

    private static native boolean inNativeCode();
}
