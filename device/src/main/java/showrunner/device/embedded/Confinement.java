package showrunner.device.embedded;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import showrunner.device.BadAppException;
import showrunner.device.DeviceException;

/** How the system keeps an app's code from the network and from the user's files, strongest first. */
enum Confinement {
    /** Linux with bubblewrap: no network, no other processes, and no files but the system's and those named. */
    BUBBLEWRAP("bwrap", "") {
        @Override
        List<String> options(List<Path> readable, Path scratch) {
            var options = new ArrayList<>(List.of("--unshare-all", "--die-with-parent", "--new-session"));
            options.addAll(List.of("--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"));
            Stream.concat(systemFolders(), readable.stream().map(Path::toString))
                    .forEach(path -> options.addAll(List.of("--ro-bind-try", path, path)));
            options.addAll(List.of("--bind", scratch.toString(), scratch.toString()));
            // Apps show the memory card's path, and the host's would put the user's name into screenshots.
            options.addAll(List.of("--bind", scratch.toString(), "/storage/emulated"));
            // Old apps spell out the paths of the memory card and of their own data.
            for (String card : List.of("/sdcard", "/mnt/sdcard")) {
                options.addAll(List.of("--symlink", "/storage/emulated/0", card));
            }
            for (String data : List.of("/data/data", "/data/user/0")) {
                options.addAll(List.of("--symlink", scratch.resolve("data").toString(), data));
            }
            return options;
        }
    },
    /** macOS: no network, and no writing outside the scratch folder. */
    SEATBELT("sandbox-exec", "read your files") {
        @Override
        List<String> options(List<Path> readable, Path scratch) {
            String profile = "(version 1)(allow default)(deny network*)(deny file-write*)"
                    + "(allow file-write* (subpath (param \"SCRATCH\")) (subpath \"/dev\"))";
            return List.of("-D", "SCRATCH=" + scratch, "-p", profile);
        }
    },
    /** Linux without bubblewrap: no network. */
    NAMESPACE("unshare", "read and change your files") {
        @Override
        List<String> options(List<Path> readable, Path scratch) {
            return List.of("--user", "--net");
        }
    },
    NONE("", "read and change your files, and reach the network") {
        @Override
        List<String> options(List<Path> readable, Path scratch) {
            return List.of();
        }
    };

    private final String program;

    /** What an app's code can still do. */
    private final String exposure;

    Confinement(String program, String exposure) {
        this.program = program;
        this.exposure = exposure;
    }

    /** Tries each in turn, since a program that is installed may be forbidden to make namespaces. */
    static Confinement strongestHere() {
        return Stream.of(BUBBLEWRAP, SEATBELT, NAMESPACE)
                .filter(Confinement::works)
                .findFirst()
                .orElse(NONE);
    }

    /** What the user must know before an app runs this way. */
    Optional<String> warning() {
        return exposure.isEmpty()
                ? Optional.empty()
                : Optional.of("This system cannot confine an APK: its code can " + exposure + ".");
    }

    /**
     * Lets the app run, with a warning if there is one to give.
     *
     * @throws BadAppException if it could reach the user's files, is not the demo app, and was not allowed to
     */
    Optional<String> admit(Apk apk, boolean allowedUnconfined) {
        Optional<String> warning = warning();
        if (warning.isEmpty() || apk.isBundled()) {
            return Optional.empty();
        }
        if (!allowedUnconfined) {
            throw new BadAppException(apk.file() + " was not run. " + warning.get()
                    + " On Linux, install bubblewrap (bwrap) and let it make user namespaces. Or use --device adb."
                    + " If you trust this APK, add --allow-unconfined or set SHOWRUNNER_ALLOW_UNCONFINED=true.");
        }
        return warning;
    }

    /** The command line that runs {@code command} confined. */
    List<String> around(List<String> command, List<Path> readable, Path scratch) {
        var line = new ArrayList<String>();
        if (this != NONE) {
            line.add(executable().orElseThrow().toString());
        }
        line.addAll(options(readable, scratch));
        line.addAll(command);
        return line;
    }

    abstract List<String> options(List<Path> readable, Path scratch);

    private Optional<Path> executable() {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    private boolean works() {
        if (executable().isEmpty()) {
            return false;
        }
        try {
            Path anyFolder = Path.of(System.getProperty("java.home")).toRealPath();
            Process trial = new ProcessBuilder(around(List.of("/bin/sh", "-c", ":"), List.of(), anyFolder))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            boolean ended = trial.waitFor(30, TimeUnit.SECONDS);
            trial.destroyForcibly();
            return ended && trial.exitValue() == 0;
        } catch (IOException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new DeviceException("Interrupted while starting the embedded device.", e);
        }
    }

    /** What a JVM needs of the system. Distributions keep the JDK's own settings in /etc, behind links. */
    private static Stream<String> systemFolders() {
        File[] settings =
                new File("/etc").listFiles((etc, name) -> name.matches("java.*|.*jdk.*|ld\\.so.*|crypto-policies"));
        // Not all of /usr: containers keep the project in /usr/src.
        return Stream.of(
                        Stream.of("/bin", "/lib", "/lib64").flatMap(folder -> Stream.of(folder, "/usr" + folder)),
                        Stream.of("/usr/share", "/nix/store", "/sys/devices/system/cpu", "/sys/fs/cgroup"),
                        Stream.of(settings == null ? new File[0] : settings).map(File::getPath))
                .flatMap(folders -> folders);
    }
}
