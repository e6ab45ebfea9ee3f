package showrunner.device.android;

import com.reandroid.arsc.chunk.xml.AndroidManifestBlock;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import showrunner.device.BadAppException;

/**
 * The app under test. Its name is checked, so it is safe in a command line.
 *
 * @param version empty when only the device knows it
 * @param apk null for an app that is installed already
 */
public record AndroidApp(
        String name, String version, @Nullable Path apk) {
    private static final Pattern PACKAGE = Pattern.compile("[A-Za-z]\\w*+(?:\\.[A-Za-z]\\w*+)++");
    private static final int LARGEST_MANIFEST = 16 << 20;

    /** @param app the path of an APK, or the name of a package */
    public static AndroidApp of(String app) {
        if (app.isBlank()) {
            throw new BadAppException("No app is named. Give --app an APK or the name of an installed package.");
        }
        if (app.matches("(?i)https?://.*")) {
            throw new BadAppException("A web app needs --device appium:URL, with Appium's Chromium driver.");
        }
        boolean namesFile = app.toLowerCase(Locale.ROOT).matches(".*\\.(apk|apks|xapk|aab)") || !isPackage(app);
        if (!namesFile) {
            return new AndroidApp(app, "", null);
        }
        if (app.indexOf('\0') >= 0 || !Files.isRegularFile(Path.of(app))) {
            throw new BadAppException(app + ": no such file, and not the name of a package.");
        }
        return read(Path.of(app));
    }

    private static AndroidApp read(Path apk) {
        try (var zip = new ZipFile(apk.toFile())) {
            ZipEntry entry = zip.getEntry("AndroidManifest.xml");
            if (entry == null) {
                throw new BadAppException(apk + ": not an APK: it has no AndroidManifest.xml. "
                        + "Install a bundle or split APKs yourself, and give --app the package's name.");
            }
            try (InputStream content = zip.getInputStream(entry)) {
                var manifest =
                        AndroidManifestBlock.load(new ByteArrayInputStream(content.readNBytes(LARGEST_MANIFEST)));
                String name = Objects.requireNonNullElse(manifest.getPackageName(), "");
                if (!isPackage(name)) {
                    throw new BadAppException(apk + ": damaged: its manifest names no valid package.");
                }
                return new AndroidApp(name, Objects.requireNonNullElse(manifest.getVersionName(), ""), apk);
            }
        } catch (BadAppException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new BadAppException(apk + ": damaged, or not an APK: " + e.getMessage());
        }
    }

    private static boolean isPackage(String name) {
        return name.length() < 256 && PACKAGE.matcher(name).matches();
    }
}
