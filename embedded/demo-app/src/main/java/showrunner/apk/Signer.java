package showrunner.apk;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.android.apksig.ApkSigner;
import com.android.apksig.apk.ApkFormatException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;

/** Signs APKs with a throwaway key, made on first use. A phone installs nothing unsigned. */
final class Signer {
    private static final String ALIAS = "debug";

    /** The password that Android's own debug keys have. It protects nothing. */
    private static final String PASSWORD = "android";

    /** The first API level that reads signature scheme 2, the only one written here. */
    private static final int API = 24;

    private final Path keyStore;

    Signer(Path keyStore) {
        this.keyStore = keyStore;
    }

    /** Signs in a JVM of its own, because apksig uses classes that the JDK exports only when told to at its start. */
    void sign(Path unsigned, Path apk) throws IOException {
        if (!Files.exists(keyStore)) {
            generateKey();
        }
        Files.createDirectories(apk.toAbsolutePath().getParent());
        Path partial = apk.resolveSibling(apk.getFileName() + ".partial");
        List<Object> command = new ArrayList<>(List.of(Program.ofJdk("java"), "-XX:TieredStopAtLevel=1"));
        for (String internal : List.of("x509", "pkcs", "util")) {
            command.add("--add-exports=java.base/sun.security." + internal + "=ALL-UNNAMED");
        }
        command.addAll(List.of("-cp", ClassPath.of(Signer.class) + File.pathSeparator + ClassPath.of(ApkSigner.class)));
        command.addAll(List.of(Signer.class.getName(), keyStore, unsigned, partial));
        Program.run("apksig", command);
        Files.move(partial, apk, ATOMIC_MOVE);
    }

    /** Takes the key store, the unsigned APK and the APK to write. */
    public static void main(String[] files) throws IOException, GeneralSecurityException, ApkFormatException {
        KeyStore store = KeyStore.getInstance(new File(files[0]), PASSWORD.toCharArray());
        var key = (PrivateKey) store.getKey(ALIAS, PASSWORD.toCharArray());
        var certificate = (X509Certificate) store.getCertificate(ALIAS);
        new ApkSigner.Builder(List.of(new ApkSigner.SignerConfig.Builder(ALIAS, key, List.of(certificate)).build()))
                .setInputApk(new File(files[1]))
                .setOutputApk(new File(files[2]))
                .setMinSdkVersion(API)
                .setV1SigningEnabled(false)
                .setV2SigningEnabled(true)
                .build()
                .sign();
    }

    private void generateKey() throws IOException {
        Path partial = keyStore.resolveSibling(keyStore.getFileName() + ".partial");
        Files.deleteIfExists(partial);
        List<Object> command = new ArrayList<>(List.of(Program.ofJdk("keytool"), "-genkeypair"));
        command.addAll(List.of("-keystore", partial, "-storetype", "PKCS12", "-storepass", PASSWORD));
        command.addAll(List.of("-alias", ALIAS, "-keyalg", "RSA", "-keysize", 2048, "-validity", 10_000));
        command.addAll(List.of("-dname", "CN=Android Debug"));
        Program.run("keytool", command);
        Files.move(partial, keyStore, ATOMIC_MOVE);
    }
}
