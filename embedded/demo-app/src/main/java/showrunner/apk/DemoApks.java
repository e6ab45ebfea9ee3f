package showrunner.apk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Builds the demo app with all of its seeded bugs, with none, and on request with a few. */
public final class DemoApks {
    private static final String SWITCHES = "java/org/example/soapbox/bugs/Bug.java";
    private static final Pattern CONSTANT = Pattern.compile("(?m)(?<=^ {4})[A-Z][A-Z_]++");

    private DemoApks() {}

    /** Takes the source folder, the work folder, the folder for the APKs, and "none" or the bugs of custom.apk. */
    public static void main(String[] arguments) throws IOException {
        Path source = Path.of(arguments[0]);
        Path apks = Path.of(arguments[2]);
        List<String> all = switches(source);
        var builder = new ApkBuilder(source, Path.of(arguments[1]));
        builder.build(apks.resolve("buggy.apk"), with(all));
        builder.build(apks.resolve("fixed.apk"), with(List.of()));
        if (!arguments[3].equals("none")) {
            builder.build(apks.resolve("custom.apk"), with(chosen(arguments[3], all)));
        }
    }

    static List<String> switches(Path source) throws IOException {
        return CONSTANT.matcher(Files.readString(source.resolve(SWITCHES)))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    static List<String> chosen(String commaSeparated, List<String> all) {
        List<String> chosen =
                Arrays.stream(commaSeparated.split(",")).map(String::strip).toList();
        List<String> unknown = new ArrayList<>(chosen);
        unknown.removeAll(all);
        if (!unknown.isEmpty()) {
            throw new IllegalArgumentException("No such bugs: " + unknown + ". The switches are " + all);
        }
        return chosen;
    }

    private static Map<String, String> with(List<String> bugs) {
        return Map.of("bugs.txt", String.join("\n", bugs) + "\n");
    }
}
