package showrunner.links.recording;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.device.MethodRun;
import showrunner.links.source.BadSourceCodeException;

/** The mapping file of R8 or ProGuard, which gives a shrunk build's classes, methods and lines their names back. */
public final class R8Mapping {
    /** For a build that was not shrunk. */
    public static final R8Mapping NONE = new R8Mapping();

    private static final Pattern CLASS = Pattern.compile("([^\\s#]\\S*) -> (\\S+):\\s*");
    private static final Pattern SOURCE_FILE = Pattern.compile("[\"']fileName[\"']\\s*:\\s*[\"']([^\"']+)");
    private static final Pattern METHOD = Pattern.compile(
            "\\s+(?:(\\d{1,9}):(\\d{1,9}):)?\\S+ (?:(\\S+)\\.)?([^\\s.(]+)\\([^)]*\\)(?::(\\d{1,9})(?::(\\d{1,9}))?)? -> (\\S+)\\s*");

    /** A range of a shrunk method's lines, and where it came from. A bound that the file leaves out is -1. */
    private record LineRange(int from, int to, String type, String method, int originalFrom, int originalTo) {
        boolean covers(int line) {
            return from < 0 || (line >= from && line <= to);
        }

        int original(int line) {
            return originalFrom < 0
                    ? line
                    : Math.min(originalFrom + Math.max(0, line - from), Math.max(originalFrom, originalTo));
        }
    }

    private final Map<String, String> types = new HashMap<>();
    private final Map<String, String> files = new HashMap<>();
    private final Map<String, List<LineRange>> ranges = new HashMap<>();

    private R8Mapping() {}

    public static R8Mapping read(Path file) {
        var mapping = new R8Mapping();
        try (BufferedReader in = Files.newBufferedReader(file)) {
            String shrunk = "";
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                shrunk = mapping.take(line, shrunk);
            }
        } catch (IOException e) {
            throw new BadSourceCodeException(
                    "The mapping file " + file + " cannot be read as text. Name R8's mapping.txt with --mapping.");
        }
        if (mapping.isEmpty()) {
            throw new BadSourceCodeException(file + " maps no class. Name R8's mapping.txt with --mapping.");
        }
        return mapping;
    }

    /** Takes in one line, and gives the class that the next line is about. */
    private String take(String line, String shrunk) {
        Matcher type = CLASS.matcher(line);
        if (type.matches()) {
            types.put(type.group(2), type.group(1));
            return type.group(2);
        }
        String original = type(shrunk);
        Matcher file = SOURCE_FILE.matcher(line);
        Matcher method = METHOD.matcher(line);
        if (line.stripLeading().startsWith("#")) {
            file.results().forEach(found -> files.put(original, found.group(1)));
        } else if (method.matches()) {
            ranges.computeIfAbsent(shrunk + " " + method.group(7), name -> new ArrayList<>(2))
                    .add(new LineRange(
                            number(method.group(1)),
                            number(method.group(2)),
                            Objects.requireNonNullElse(method.group(3), original)
                                    .intern(),
                            method.group(4).intern(),
                            number(method.group(5)),
                            number(method.group(6))));
        }
        return shrunk;
    }

    private static int number(@Nullable String digits) {
        return digits == null ? -1 : Integer.parseInt(digits);
    }

    boolean isEmpty() {
        return types.isEmpty();
    }

    String type(String shrunk) {
        return types.getOrDefault(shrunk, shrunk);
    }

    /** The methods that it was made from, those that were inlined before their callers. With no lines, all of them. */
    public List<MethodRun> retrace(MethodRun run) {
        if (!types.containsKey(run.type())) {
            return List.of(run);
        }
        List<LineRange> known = ranges.getOrDefault(run.type() + " " + run.method(), List.of());
        if (known.isEmpty()) {
            return List.of(method(type(run.type()), run.method(), run.lines()));
        }
        boolean placed = known.stream().anyMatch(range -> run.lines().stream().anyMatch(range::covers));
        Map<List<String>, Set<Integer>> origins = new LinkedHashMap<>();
        for (LineRange range : known) {
            List<Integer> lines = run.lines().stream()
                    .filter(range::covers)
                    .map(range::original)
                    .toList();
            if (!placed || !lines.isEmpty()) {
                Set<Integer> all =
                        origins.computeIfAbsent(List.of(range.type(), range.method()), origin -> new TreeSet<>());
                lines.stream().filter(line -> line > 0).forEach(all::add);
            }
        }
        return origins.entrySet().stream()
                .map(origin -> method(origin.getKey().get(0), origin.getKey().get(1), List.copyOf(origin.getValue())))
                .toList();
    }

    private MethodRun method(String type, String method, List<Integer> lines) {
        return new MethodRun(type, method, files.getOrDefault(type, ""), lines);
    }
}
