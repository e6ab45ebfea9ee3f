package showrunner.embedded.android.coverage;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import showrunner.embedded.protocol.MethodLines;

/** One flag for each method and line of the app. The app's code sets them, in every life of this process. */
public final class ProbeTable {
    /** The app's code stores into it directly, so that no frame of the device's is ever on its stack. */
    @SuppressWarnings("MutablePublicArray")
    public static final boolean[] HITS = new boolean[1 << 22];

    private static final List<ProbedMethod> METHODS = new ArrayList<>();
    private static int used;

    /** @param entry the flag of its start; those of its lines follow */
    private record ProbedMethod(MethodLines all, int entry) {}

    private ProbeTable() {}

    /** Reserves a flag for the method's start and one for each of its lines, and gives the first. */
    static synchronized int reserve(MethodLines method) {
        int entry = used;
        used = Objects.checkIndex(entry + 1 + method.lines().size(), HITS.length);
        METHODS.add(new ProbedMethod(method, entry));
        return entry;
    }

    /** What has run since the last call. */
    public static synchronized List<MethodLines> drain() {
        List<MethodLines> ran = new ArrayList<>();
        for (ProbedMethod method : METHODS) {
            MethodLines all = method.all();
            boolean entered = take(method.entry());
            List<Integer> lines = new ArrayList<>();
            for (int i = 0; i < all.lines().size(); i++) {
                if (take(method.entry() + 1 + i)) {
                    lines.add(all.lines().get(i));
                }
            }
            if (entered || !lines.isEmpty()) {
                ran.add(new MethodLines(all.type(), all.method(), all.file(), lines));
            }
        }
        return ran;
    }

    /** Clears only a flag that is set, so that it cannot lose what another thread sets meanwhile. */
    private static boolean take(int flag) {
        boolean hit = HITS[flag];
        if (hit) {
            HITS[flag] = false;
        }
        return hit;
    }
}
