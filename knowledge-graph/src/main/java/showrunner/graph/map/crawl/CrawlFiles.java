package showrunner.graph.map.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.graph.BadGraphInputException;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.TextFile;

/** The files of one crawl. Only those that lie in its folder are ever read, whatever paths its JSON gives. */
final class CrawlFiles {
    private static final int MOST_MEGABYTES = 64;
    private static final int SMALL = 4 << 20;
    private static final int DEPTH = 2;
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern SCRIPT_WRAPPER = Pattern.compile("\\A\\s*+var\\s++\\w++\\s*+=");

    private final Path folder;
    private final Map<String, Path> byName = new TreeMap<>();

    CrawlFiles(Path folder) {
        this.folder = folder;
        add(folder, DEPTH);
    }

    private void add(Path parent, int depth) {
        File[] children = Objects.requireNonNullElse(parent.toFile().listFiles(), new File[0]);
        Arrays.sort(children);
        for (File child : children) {
            if (Files.isRegularFile(child.toPath(), LinkOption.NOFOLLOW_LINKS)) {
                byName.put(folded(folder.relativize(child.toPath()).toString()), child.toPath());
            } else if (depth > 1 && Files.isDirectory(child.toPath(), LinkOption.NOFOLLOW_LINKS)) {
                add(child.toPath(), depth - 1);
            }
        }
    }

    /** By the last two parts of a path as any system writes it, such as {@code C:\out\states\screen_1.png}. */
    Optional<Path> named(String path) {
        String[] parts = folded(path).split("/+", -1);
        String name = parts[parts.length - 1];
        return Optional.ofNullable(byName.get(parts.length > 1 ? parts[parts.length - 2] + "/" + name : name))
                .or(() -> Optional.ofNullable(byName.get(name)));
    }

    /** By the pattern's first group. It is matched with paths from the folder, in lower case and with slashes. */
    Map<String, Path> matching(Pattern pattern) {
        Map<String, Path> found = new LinkedHashMap<>();
        byName.forEach((name, file) -> {
            Matcher match = pattern.matcher(name);
            if (match.matches()) {
                found.putIfAbsent(match.group(1), file);
            }
        });
        return found;
    }

    private static String folded(String path) {
        return path.replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    static JsonNode json(Path file) {
        return parse(SCRIPT_WRAPPER.matcher(text(file)).replaceFirst(""), file);
    }

    static JsonNode parse(String text, Path file) {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new BadGraphInputException(file + line + ": not valid JSON, or nested more than 1,000 deep.", e);
        }
    }

    /** A small file may have been through an editor; a large one is as its tool wrote it. */
    static String text(Path file) {
        long size = file.toFile().length();
        if (size > MOST_MEGABYTES << 20) {
            throw new BadGraphInputException(file + ": larger than the limit of " + MOST_MEGABYTES + " MB.");
        }
        try {
            return size <= SMALL
                    ? TextFile.read(file)
                    : new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
        } catch (IOException e) {
            throw new BadGraphInputException(file + ": could not be read: " + e.getMessage(), e);
        } catch (BadScenarioException e) {
            throw new BadGraphInputException(String.valueOf(e.getMessage()), e);
        }
    }
}
