package showrunner.device.embedded;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import showrunner.device.BadAppException;
import showrunner.device.DeviceException;
import showrunner.embedded.protocol.Reply;
import showrunner.embedded.protocol.Request;

/**
 * Does once for an installation what each start of the device would do again: unpacks and rewrites the framework's
 * classes, and has the JVM archive them. Only the bundled demo app runs meanwhile, and other apps can only read the result.
 */
public final class FastStart {
    private static final String ARCHIVE = "classes.jsa";

    private FastStart() {}

    /** Run by the build. The argument is the installation's folder. */
    public static void main(String[] arguments) throws IOException {
        try {
            prepare(Path.of(arguments[0]));
        } catch (DeviceException | BadAppException e) {
            System.err.println("The embedded device was not prepared, so it will start slower. " + e.getMessage());
        }
    }

    /** Does nothing if it was done for these jars and this JDK. */
    public static void prepare(Path home) throws IOException {
        Installation installation = Installation.in(home);
        Path folder = installation.prepared();
        if (Files.isDirectory(folder)) {
            return;
        }
        Apk demo = Apk.read(home.resolve("demo/fixed.apk"));
        new Scratch(folder.resolveSibling("")).delete();
        Path cache = folder.resolveSibling("cache");
        try (var children = new Children(installation, Confinement.strongestHere(), demo, cache, true)) {
            Path draft = children.scratch().resolve("prepared");
            Files.createDirectories(draft.resolve("classes"));
            var options = new ArrayList<>(List.of(folderOption(draft), "-Dshowrunner.rehearsal=true"));
            rehearse(children.startAndroid(options), Request.Verb.WIPE, Request.Verb.OBSERVE, Request.Verb.BACK);
            // A JVM that archives verifies all code, and an app's converted code does not pass. So this one runs none.
            options.add("-XX:ArchiveClassesAtExit=" + draft.resolve(ARCHIVE));
            rehearse(children.startAndroid(options));
            Files.move(draft, folder, ATOMIC_MOVE);
        } finally {
            new Scratch(cache).delete();
        }
    }

    /** The JVM's options that use what was prepared. With nothing prepared, the device unpacks into its own folder. */
    static List<String> options(Installation installation, Path scratch) {
        Path folder = installation.prepared();
        if (!Files.isDirectory(folder)) {
            return List.of(folderOption(scratch.resolve("tmp")));
        }
        Path archive = folder.resolve(ARCHIVE);
        return List.of(
                folderOption(folder), Files.exists(archive) ? "-XX:SharedArchiveFile=" + archive : "-Xshare:auto");
    }

    private static String folderOption(Path folder) {
        return "-Dshowrunner.prepared=" + folder;
    }

    private static void rehearse(Connection android, Request.Verb... verbs) {
        requireSuccess(android.receive());
        for (Request.Verb verb : verbs) {
            requireSuccess(android.ask(Request.of(verb)));
        }
        android.finish();
    }

    private static void requireSuccess(Reply reply) {
        if (reply instanceof Reply.Failed failed) {
            throw new DeviceException("The embedded device could not run the demo app: " + failed.message());
        }
    }
}
