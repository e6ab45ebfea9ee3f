package showrunner.embedded.android.keys;

import android.security.keystore.KeyGenParameterSpec;
import java.security.InvalidAlgorithmParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.KeyGeneratorSpi;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Makes a key and, as Android's does, stores it under the alias that it was asked for. */
final class SecretKeyGenerator extends KeyGeneratorSpi {
    private static final int USUAL_BITS = 128;

    private final String algorithm;
    private final SecretKeys keys;
    private @Nullable KeyGenParameterSpec wanted;

    SecretKeyGenerator(String algorithm, SecretKeys keys) {
        this.algorithm = algorithm;
        this.keys = keys;
    }

    @Override
    protected void engineInit(AlgorithmParameterSpec parameters, SecureRandom random)
            throws InvalidAlgorithmParameterException {
        if (!(parameters instanceof KeyGenParameterSpec spec)) {
            throw new InvalidAlgorithmParameterException("Cannot initialize without a KeyGenParameterSpec parameter");
        }
        wanted = spec;
    }

    @Override
    protected void engineInit(SecureRandom random) {
        throw new UnsupportedOperationException("Cannot initialize without a KeyGenParameterSpec parameter");
    }

    @Override
    protected void engineInit(int bits, SecureRandom random) {
        engineInit(random);
    }

    @Override
    protected SecretKey engineGenerateKey() {
        if (wanted == null) {
            throw new IllegalStateException("Not initialized");
        }
        byte[] bytes = new byte[Math.max(USUAL_BITS, wanted.getKeySize()) / Byte.SIZE];
        new SecureRandom().nextBytes(bytes);
        var key = new SecretKeySpec(bytes, algorithm);
        keys.engineSetKeyEntry(wanted.getKeystoreAlias(), key, null, null);
        return key;
    }
}
