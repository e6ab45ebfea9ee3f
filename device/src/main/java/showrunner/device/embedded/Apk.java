package showrunner.device.embedded;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import showrunner.device.BadAppException;
import showrunner.device.DeviceException;

/** The file that was named as the app. */
record Apk(Path file) {
    /** Refuses what can be told from the list of entries alone, before any process is started. */
    static Apk read(Path file) {
        var apk = new Apk(file);
        if (!Files.isRegularFile(file)) {
            throw new BadAppException(file + ": " + (Files.exists(file) ? "not a file" : "no such file")
                    + ". The embedded device needs the path of an APK.");
        }
        List<String> entries = apk.entries();
        if (!entries.contains("AndroidManifest.xml")) {
            if (entries.contains("BundleConfig.pb") || entries.stream().anyMatch(name -> name.endsWith(".apk"))) {
                throw apk.needsRealDevice("it is a bundle of split APKs");
            }
            throw apk.damaged("it has no AndroidManifest.xml");
        }
        if (entries.stream().anyMatch(name -> name.endsWith("/libflutter.so") || name.contains("/flutter_assets/"))) {
            throw apk.needsRealDevice("it is a Flutter app, which draws with native code");
        }
        if (!entries.contains("classes.dex")) {
            throw apk.needsRealDevice("it has no classes.dex, so it is a split APK or all native code");
        }
        return apk;
    }

    /** Whether it is, byte for byte, a build of the demo app that came with Showrunner. */
    boolean isBundled() {
        Path demo = Path.of(System.getProperty("showrunner.home", "."), "demo");
        try {
            for (Path build : List.of(demo.resolve("buggy.apk"), demo.resolve("fixed.apk"))) {
                if (Files.isRegularFile(build) && Files.mismatch(build, file) < 0) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** A name for the file's content. */
    String hash() {
        try {
            return MoreFiles.asByteSource(file)
                    .hash(Hashing.sha256())
                    .toString()
                    .substring(0, 32);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    BadAppException damaged(String reason) {
        return new BadAppException(file + ": damaged, or not an APK: " + reason + ".");
    }

    DeviceException needsRealDevice(String reason) {
        return new DeviceException("The embedded device cannot run " + file.getFileName() + ": " + reason
                + ". Use a phone or an emulator with --device adb.");
    }

    private List<String> entries() {
        try (var zip = new ZipFile(file.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        } catch (ZipException | IllegalArgumentException e) {
            throw damaged("it is not a whole zip archive");
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private BadAppException unreadable(IOException cause) {
        return new BadAppException(file + ": cannot be read: " + cause.getMessage());
    }
}
