package showrunner.embedded.android.keys;

import java.security.Provider;
import java.security.Security;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** Adds Android's providers. They take a second to load, so that is left until an app mentions cryptography. */
public final class Cryptography {
    static final String KEY_STORE = "AndroidKeyStore";

    private Cryptography() {}

    /** @param className a class of the platform's that the app is about to use */
    public static void provideFor(String className) {
        if (className.startsWith("javax.crypto.")
                || className.matches("java\\.security\\.(Key(Store|Factory|PairGenerator)|Security|Signature)")) {
            provide();
        }
    }

    /** An app's keys go with its data. */
    public static void forgetKeys() {
        if (Security.getProvider(KEY_STORE) instanceof KeyStoreProvider provider) {
            provider.keys.clear();
        }
    }

    private static synchronized void provide() {
        if (Security.getProvider(KEY_STORE) == null) {
            Security.addProvider(BouncyCastle.provider());
            Security.addProvider(new KeyStoreProvider());
        }
    }

    /** Apart, or linking the outer class would load it, and with that check the signature of its whole jar. */
    private static final class BouncyCastle {
        static Provider provider() {
            return new BouncyCastleProvider();
        }
    }

    private static final class KeyStoreProvider extends Provider {
        private final transient SecretKeys keys = new SecretKeys();

        KeyStoreProvider() {
            super(KEY_STORE, "1.0", "Secret keys in memory");
            offer("KeyStore", KEY_STORE, () -> keys);
            for (String algorithm : List.of("AES", "HmacSHA256")) {
                offer("KeyGenerator", algorithm, () -> new SecretKeyGenerator(algorithm, keys));
            }
        }

        private void offer(String type, String algorithm, Supplier<Object> maker) {
            putService(new Service(this, type, algorithm, KEY_STORE, List.of(), Map.of()) {
                @Override
                public Object newInstance(Object parameter) {
                    return maker.get();
                }
            });
        }
    }
}
