package showrunner.apk;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.android.dx.command.dexer.DxContext;
import com.android.dx.command.dexer.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Turns Java sources into Android's bytecode. */
final class Dexer {
    /** Below 26 dx refuses lambdas, which it would otherwise pass on in a form that no phone runs. */
    private static final int API = 24;

    private Dexer() {}

    static void compile(Path sources, Path generated, Path classes, Path dex) throws IOException {
        Files.createDirectories(classes);
        List<String> arguments = new ArrayList<>(List.of("--release", "8", "-encoding", "UTF-8", "-proc:none"));
        arguments.addAll(List.of("-nowarn", "-Xlint:none", "-d", classes.toString()));
        arguments.addAll(List.of("-cp", ClassPath.ofAndroid().toString()));
        arguments.addAll(List.of(
                "-sourcepath", withMarkers(classes.resolveSibling("markers")).toString()));
        arguments.add("-implicit:none");
        Stream.concat(Folders.files(sources).stream(), Folders.files(generated).stream())
                .map(Path::toString)
                .filter(name -> name.endsWith(".java"))
                .forEach(arguments::add);
        javac(arguments);
        dx(classes, dex);
    }

    /**
     * The framework's classes are Robolectric's, and implement two interfaces of its own. Empty ones of those names
     * spare the app's subclasses their methods; they are not put into the app.
     */
    private static Path withMarkers(Path folder) throws IOException {
        Path markers = Files.createDirectories(folder.resolve("org/robolectric/internal/bytecode"));
        for (String name : List.of("ShadowedObject", "InstrumentedInterface")) {
            Files.writeString(
                    markers.resolve(name + ".java"),
                    "package org.robolectric.internal.bytecode; public interface " + name + " {}");
        }
        return folder;
    }

    private static void javac(List<String> arguments) {
        var said = new StringWriter();
        var output = new PrintWriter(said);
        ToolProvider javac =
                ToolProvider.findFirst("javac").orElseThrow(() -> new ApkBuildException("Building an APK needs a JDK"));
        if (javac.run(output, output, arguments.toArray(String[]::new)) != 0) {
            throw new ApkBuildException("javac failed:\n" + said);
        }
    }

    private static void dx(Path classes, Path dex) throws IOException {
        var said = new ByteArrayOutputStream();
        var context = new DxContext(said, said);
        var arguments = new Main.Arguments(context);
        arguments.fileNames = new String[] {classes.toString()};
        arguments.outName = dex.toString();
        arguments.minSdkVersion = API;
        arguments.makeOptionsObjects();
        if (new Main(context).runDx(arguments) != 0) {
            throw new ApkBuildException("dx failed (it converts no lambdas):\n" + said.toString(UTF_8));
        }
    }
}
