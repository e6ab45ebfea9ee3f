package showrunner.scenarios.reports;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the exception that a report names. */
public final class Exceptions {
    private static final Pattern NAME = Pattern.compile(
            "(?<![\\w.$])((?:[a-z]\\w{0,40}+\\.){0,12}+)([A-Z][\\w$]{1,80}(?:Exception|Error))\\b(?!\\.\\w|\\()");
    private static final Pattern ABBREVIATED = Pattern.compile("(?i)\\bNPE\\b|\\bnull ?pointer exception");
    private static final Set<String> WRAPPERS = Set.of(
            "RuntimeException",
            "InvocationTargetException",
            "ExecutionException",
            "UndeclaredThrowableException",
            "CompletionException",
            "UndeliverableException");

    private Exceptions() {}

    /** The first after a log's fatal line, else the first of all; one that only wraps its cause gives way to it. */
    public static @Nullable String named(String report) {
        String text = report.lines()
                .filter(line -> line.contains("Exception") || line.contains("Error") || line.contains("FATAL"))
                .collect(Collectors.joining("\n"));
        String abbreviated = report.contains("NPE") || report.contains("ointer") ? report : "";
        int fatal = Math.max(0, text.indexOf("FATAL EXCEPTION"));
        List<MatchResult> found = NAME.matcher(text)
                .results()
                .filter(name -> !name.group(1).isEmpty()
                        || name.group(2).endsWith("Exception")
                        || name.group(2)
                                .matches("(?:OutOfMemory|StackOverflow|NoSuch\\w+|NoClassDefFound|Assertion)Error"))
                .limit(200)
                .toList();
        return found.stream()
                .min(Comparator.comparing((MatchResult name) -> name.start() < fatal)
                        .thenComparing(name -> WRAPPERS.contains(name.group(2))))
                .map(best -> found.stream()
                        .filter(name -> name.group(2).equals(best.group(2))
                                && !name.group(1).isEmpty())
                        .findFirst()
                        .orElse(best)
                        .group())
                .orElseGet(() -> ABBREVIATED.matcher(abbreviated).find() ? "NullPointerException" : null);
    }
}
