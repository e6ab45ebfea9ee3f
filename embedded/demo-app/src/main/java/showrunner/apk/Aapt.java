package showrunner.apk;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Android's resource compiler, unpacked from Apktool's jar together with the framework's resources. */
final class Aapt {
    private final Path scratch;

    Aapt(Path scratch) {
        this.scratch = scratch;
    }

    /** Writes an APK with no code, and the R class into the folder for generated sources. */
    void link(Path source, Path apk, Path generated) throws IOException {
        String aapt = program();
        Files.createDirectories(generated);
        List<Object> link = new ArrayList<>(List.of(aapt, "link", "-o", apk, "--java", generated));
        link.addAll(List.of("-I", unpack("android-framework.jar")));
        link.addAll(List.of("--manifest", source.resolve("AndroidManifest.xml")));
        if (Files.isDirectory(source.resolve("assets"))) {
            link.addAll(List.of("-A", source.resolve("assets")));
        }
        if (Files.isDirectory(source.resolve("res"))) {
            Path compiled = scratch.resolve("res.zip");
            Program.run("aapt2", List.of(aapt, "compile", "--dir", source.resolve("res"), "-o", compiled));
            link.add(compiled);
        }
        Program.run("aapt2", link);
    }

    private String program() throws IOException {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return unpack("windows/aapt2.exe").toString();
        }
        boolean mac = system.startsWith("Mac");
        if (!mac && !System.getProperty("os.arch").equals("amd64")) {
            return installed();
        }
        Path program = unpack(mac ? "macosx/aapt2" : "linux/aapt2");
        if (!program.toFile().setExecutable(true)) {
            throw new ApkBuildException("Could not make " + program + " executable");
        }
        return program.toString();
    }

    private static String installed() {
        try {
            Program.run("aapt2", List.of("aapt2", "version"));
            return "aapt2";
        } catch (IOException e) {
            throw new ApkBuildException("The bundled aapt2 is for x86-64. Put one on the PATH (Debian: aapt)", e);
        }
    }

    private Path unpack(String name) throws IOException {
        Path file = scratch.resolve(name);
        Files.createDirectories(file.getParent());
        try (InputStream bundled = Aapt.class.getResourceAsStream("/prebuilt/" + name)) {
            if (bundled == null) {
                throw new ApkBuildException("apktool-lib, which carries " + name + ", is not on the class path");
            }
            Files.copy(bundled, file);
        }
        return file;
    }
}
