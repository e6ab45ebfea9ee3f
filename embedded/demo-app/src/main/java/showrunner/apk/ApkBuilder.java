package showrunner.apk;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.reandroid.apk.ApkModule;
import com.reandroid.archive.ByteInputSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Builds the app in a folder that holds {@code AndroidManifest.xml}, {@code java/}, and optionally {@code res/} and
 * {@code assets/}. Its code is Java 8 with no lambdas, and its manifest asks for API 24 or later.
 *
 * <p>The app is compiled only when it has changed, so further APKs that differ in an asset cost a moment each.
 */
public final class ApkBuilder {
    private final Path source;
    private final Path work;

    /** @param work a folder of this app's own, for what is kept between builds: the compiled app and its key */
    public ApkBuilder(Path source, Path work) {
        this.source = source.toAbsolutePath();
        this.work = work.toAbsolutePath();
    }

    /** Takes the source folder, the work folder and the APK to write. */
    public static void main(String[] arguments) {
        if (arguments.length != 3) {
            throw new IllegalArgumentException("Usage: ApkBuilder SOURCE_FOLDER WORK_FOLDER APK");
        }
        new ApkBuilder(Path.of(arguments[0]), Path.of(arguments[1])).build(Path.of(arguments[2]), Map.of());
    }

    /**
     * Writes the APK, unless it is there already from the same input.
     *
     * @param assets further text assets, by name
     * @return whether it had to be written
     */
    public boolean build(Path apk, Map<String, String> assets) {
        if (!Files.isRegularFile(source.resolve("AndroidManifest.xml"))) {
            throw new ApkBuildException(source + " has no AndroidManifest.xml");
        }
        try {
            Files.createDirectories(work);
            String app = Stamp.digest(source);
            var packed = new Stamp(work.resolve(apk.getFileName() + ".stamp"), apk, app, assets);
            if (packed.holds()) {
                return false;
            }
            Path resources = work.resolve("resources.apk");
            Path dex = work.resolve("classes.dex");
            var compiled = new Stamp(work.resolve("classes.stamp"), dex, app, Map.of());
            if (!compiled.holds()) {
                Files.deleteIfExists(dex);
                compile(resources, dex);
                compiled.write();
            }
            Path unsigned = work.resolve("unsigned.apk");
            pack(resources, dex, assets, unsigned);
            new Signer(work.resolve("key.p12")).sign(unsigned, apk);
            packed.write();
            return true;
        } catch (IOException e) {
            throw new ApkBuildException("Could not build " + apk, e);
        }
    }

    /** ARSCLib leaves the resource table uncompressed and on a 4-byte boundary, which Android 11 and later demand. */
    private static void pack(Path resources, Path dex, Map<String, String> assets, Path apk) throws IOException {
        try (ApkModule app = ApkModule.loadApkFile(resources.toFile())) {
            app.add(new ByteInputSource(Files.readAllBytes(dex), "classes.dex"));
            assets.forEach((name, text) -> app.add(new ByteInputSource(text.getBytes(UTF_8), "assets/" + name)));
            Files.write(apk, app.writeApkBytes());
        }
    }

    private void compile(Path resources, Path dex) throws IOException {
        Path scratch = Files.createDirectories(work.resolve("scratch"));
        MoreFiles.deleteDirectoryContents(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        Path generated = scratch.resolve("generated");
        new Aapt(scratch).link(source, resources, generated);
        Dexer.compile(source.resolve("java"), generated, scratch.resolve("classes"), dex);
    }
}
