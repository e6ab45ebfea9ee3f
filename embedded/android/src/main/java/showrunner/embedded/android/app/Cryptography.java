package showrunner.embedded.android.app;

import java.security.Security;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** Android's extra algorithms. They take a second to load, so they are added when an app first asks for any. */
final class Cryptography {
    private Cryptography() {}

    static void provideFor(String className) {
        boolean asks = className.startsWith("javax.crypto.")
                || className.matches("java\\.security\\.(Key(Store|Factory|PairGenerator)|Security|Signature)");
        if (asks) {
            provide();
        }
    }

    private static synchronized void provide() {
        if (Security.getProvider("BC") == null) {
            Security.addProvider(new BouncyCastleProvider());
        }
    }
}
