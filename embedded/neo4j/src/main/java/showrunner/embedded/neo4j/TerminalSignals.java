package showrunner.embedded.neo4j;

import java.util.List;

/**
 * Ctrl-C and a closed terminal reach every process of the command that started the server. Another command may be using
 * it, so it leaves by its leases alone.
 */
final class TerminalSignals {
    private TerminalSignals() {}

    // By reflection, because the compiler has a warning for sun.misc that cannot be turned off.
    static void ignore() {
        for (String name : List.of("INT", "HUP")) {
            try {
                Class<?> signal = Class.forName("sun.misc.Signal");
                Class<?> handler = Class.forName("sun.misc.SignalHandler");
                signal.getMethod("handle", signal, handler)
                        .invoke(
                                null,
                                signal.getConstructor(String.class).newInstance(name),
                                handler.getField("SIG_IGN").get(null));
            } catch (ReflectiveOperationException e) {
                System.err.println("This system has no signal " + name + " to ignore.");
            }
        }
    }
}
