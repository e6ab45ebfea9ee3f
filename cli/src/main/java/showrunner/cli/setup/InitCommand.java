package showrunner.cli.setup;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.cli.ExitCode;
import showrunner.cli.UsageException;
import showrunner.cli.config.Configuration;
import showrunner.cli.config.Setting;
import showrunner.device.Devices;
import showrunner.text.Resource;

@Command(name = "init", description = "Write a commented showrunner.yaml.")
public final class InitCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "FOLDER", description = "Default: the working folder.")
    private Path folder = Path.of("");

    @Option(names = "--app", paramLabel = "APP", description = "Set app: to this.")
    private @Nullable String app;

    @Option(names = "--device", paramLabel = "DEVICE", description = "Set device: to this.")
    private @Nullable String device;

    @Option(names = "--model", paramLabel = "MODEL", description = "Set model: to this.")
    private @Nullable String model;

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public Integer call() throws IOException {
        Path file = folder.resolve(Configuration.FILE_NAME);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new UsageException(file + " is there already, and was left as it is.");
        }
        String text = Resource.text(InitCommand.class, Configuration.FILE_NAME);
        if (app != null) {
            Devices.checkApp(app);
            text = set(text, Setting.APP, seenFromFolder(app));
        }
        // The environment is where a device cloud's address and key are kept out of this file.
        if (device != null && common.typed("--device")) {
            Devices.isExclusive(device);
            text = set(text, Setting.DEVICE, device);
        }
        if (model != null) {
            text = set(text, Setting.MODEL, model);
        }
        Files.createDirectories(folder.toAbsolutePath());
        Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        String next = app == null ? "Name your app in it, then run" : "Next, run";
        common.print(
                Map.of("configuration", file.toString()),
                "Wrote " + file + ". " + next + " beside it: showrunner doctor");
        return ExitCode.DONE;
    }

    /** The file's paths are relative to itself, and the flag's to the working folder. */
    private String seenFromFolder(String named) {
        if (named.contains("://")
                || !Files.isRegularFile(Path.of(named))
                || Path.of(named).isAbsolute()) {
            return named;
        }
        return folder.toAbsolutePath()
                .normalize()
                .relativize(Path.of(named).toAbsolutePath().normalize())
                .toString();
    }

    /** A JSON string is a YAML one, whatever it holds. */
    private static String set(String text, Setting setting, String value) {
        String line = setting.key() + ": " + TextNode.valueOf(value);
        return text.replaceFirst("(?m)^#" + setting.key() + ": .*", Matcher.quoteReplacement(line));
    }
}
