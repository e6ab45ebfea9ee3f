package showrunner.graph.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.graph.story.Language;
import showrunner.language.StepAction;
import showrunner.scenarios.Report;
import showrunner.scenarios.ReportReader;
import showrunner.scenarios.Step;

/**
 * Reads a section of a manual, a help page or release notes. Unlike a bug report it may tell of many unrelated things,
 * so each becomes a case of its own. Thread-safe.
 */
final class GuideReader {
    private static final int LONGEST_SENTENCE = 400;
    private static final Pattern RELEASES = Pattern.compile("(?i)change-?log|release[-_ ]?notes|what.?s[-_ ]?new");
    private static final Pattern RELEASE_TITLE = Pattern.compile(
            "(?i)\\W*(?:(?:version |release |v)?\\d+\\.\\d[\\w.]*(?:\\W+(?:beta|[\\d.-]+))*|unreleased|added|changed|fixed)\\W*");
    private static final Pattern BULLET = Pattern.compile("^\\s*[-*+•]\\s+");
    private static final Pattern CHANGE =
            Pattern.compile("(?i)(?:added|fixed|fix|moved|renamed|removed|improved)\\b.*");
    private static final Pattern LISTED = Pattern.compile("(?m)^\\s*(?:[-*+•]|\\d+[.)])\\s");
    private static final Pattern NUMBERED = Pattern.compile("(?m)^\\s*\\d+[.)]\\s");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?])\\s+(?=\\p{Lu})");
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{1,200})]\\([^()]{1,500}\\)");
    private static final Pattern PURPOSE = Pattern.compile("(?:To|If you want to) ([^,]+), (.+)");
    private static final Pattern RESULT =
            Pattern.compile("(?:The|An?|Your) (?!.*\\b(?:can|may|might|if|unless)\\b).+\\.");
    private static final Pattern FIX = Pattern.compile(
            "(?i)(?:fix(?:e[sd])?|(?:re)?solve[sd]?):? (.+? (?:when|after|while) (?:you )?(\\w+)(.*?))(?: \\(?#\\d+\\)?)?\\.?");
    private static final String LABEL = "[\"“]([^\"”]+)[\"”]";
    private static final Pattern RENAMING = Pattern.compile("(?i)(?:renamed? (?:the )?" + LABEL + "(?: \\w+)? to |"
            + LABEL + "(?: \\w+)? (?:is now (?:called|named)|(?:was|has been) renamed to) )" + LABEL);
    private static final String NAME =
            "\\p{Lu}[\\p{L}\\p{N}'’-]*(?: (?!(?:to|and|then|for|in|on|or|where|so|if|when|is|lets|now)\\b)[\\p{L}\\p{N}&'’-]+){0,3}";
    private static final Pattern PATH = Pattern.compile(
            "(?:\\b(?:in|under|to|from|via|at) |\\(|: )(" + NAME + "(?: ?(?:->|[>→›»]) ?" + NAME + ")+)");

    private final Language language;

    GuideReader(Language language) {
        this.language = language;
    }

    /** @param reader for the steps that are told as a reporter would tell them */
    Report read(StoredReport entry, ReportReader reader) {
        List<Report> cases = new ArrayList<>();
        if (isReleaseNotes(entry)) {
            entry.body()
                    .lines()
                    .flatMap(line -> change(plain(line), entry.title()).stream())
                    .forEach(cases::add);
            return joined(entry.title(), cases, false);
        }
        List<String> rest = new ArrayList<>();
        for (String paragraph : entry.body().split("\\n\\s*\\n", -1)) {
            List<Report> told = LISTED.matcher(paragraph).find() ? List.of() : tasks(sentences(paragraph));
            cases.addAll(told);
            if (told.isEmpty()) {
                rest.add(paragraph);
            }
        }
        Report whole = reader.read(entry.title(), String.join("\n\n", rest));
        if (whole.steps().isEmpty() && cases.isEmpty()) {
            return whole;
        }
        if (!whole.steps().isEmpty()) {
            List<String> expected = whole.expected().isEmpty() ? resultOfList(rest) : whole.expected();
            cases.add(0, new Report(whole.summary(), whole.preconditions(), whole.steps(), expected, whole.actual()));
            cases.addAll(1, whole.otherCases());
        }
        return joined(entry.title(), cases, whole.request());
    }

    private static boolean isReleaseNotes(StoredReport entry) {
        List<String> bullets = entry.body()
                .lines()
                .filter(line -> BULLET.matcher(line).find())
                .map(GuideReader::plain)
                .toList();
        long changes =
                bullets.stream().filter(line -> CHANGE.matcher(line).matches()).count();
        return 2 * changes > bullets.size()
                || (!NUMBERED.matcher(entry.body()).find()
                        && (RELEASES.matcher(entry.source()).find()
                                || (!bullets.isEmpty()
                                        && entry.title().length() <= 60
                                        && RELEASE_TITLE.matcher(entry.title()).matches())));
    }

    /** A new name, a place, or a fault that may come back. Other news gives nothing. */
    private Optional<Report> change(String line, String heading) {
        if (line.length() > LONGEST_SENTENCE) {
            return Optional.empty();
        }
        Matcher renaming = RENAMING.matcher(line);
        if (renaming.find()) {
            return Optional.of(task(line, List.of("Tap \"" + renaming.group(3) + "\""), List.of()));
        }
        boolean underFixes = heading.toLowerCase(Locale.ROOT).contains("fix")
                && !CHANGE.matcher(line).matches();
        Matcher fix = FIX.matcher(underFixes ? "Fixed " + line : line);
        if (!fix.matches()) {
            return line.matches("(?i)(?:remove|drop|fix).*") ? Optional.empty() : place(line);
        }
        String doing = fix.group(2).toLowerCase(Locale.ROOT);
        return language.parser().parse(doing + fix.group(3)).stream()
                .findFirst()
                .map(StepAction::verbWord)
                .map(verb -> verb.split(" ", 2)[0])
                .filter(verb -> verb.length() > 1 && doing.startsWith(verb.substring(0, verb.length() - 1)))
                .map(verb -> new Report(
                        line,
                        List.of(),
                        List.of(Step.of(capitalised(verb + fix.group(3)))),
                        List.of(),
                        List.of(capitalised(fix.group(1)))));
    }

    /** Empty unless the paragraph is made of "To do this, do that" and of sentences that tell where something is. */
    private List<Report> tasks(List<String> sentences) {
        List<Report> tasks = new ArrayList<>();
        int next = 0;
        while (next < sentences.size()) {
            String sentence = sentences.get(next++);
            Matcher purpose = PURPOSE.matcher(sentence);
            if (purpose.matches() && instructs(purpose.group(2))) {
                List<String> steps = new ArrayList<>(List.of(capitalised(purpose.group(2))));
                while (next < sentences.size() && instructs(sentences.get(next))) {
                    steps.add(sentences.get(next++));
                }
                tasks.add(task(
                        capitalised(purpose.group(1)),
                        steps,
                        result(sentences.stream().skip(next))));
            } else if (instructs(sentence)) {
                return List.of();
            } else {
                place(sentence).ifPresent(tasks::add);
            }
        }
        return tasks;
    }

    private boolean instructs(String sentence) {
        String words =
                sentence.toLowerCase(Locale.ROOT).replaceFirst("^(?:(?:then|next|now|finally|first|just),? )", "");
        List<StepAction> actions = language.parser().parse(sentence);
        return !actions.isEmpty()
                && language.role(actions.subList(0, 1)).isFine()
                && !actions.get(0).verbWord().isEmpty()
                && words.startsWith(actions.get(0).verbWord().split("[ -]", 2)[0]);
    }

    /** The last path counts: "Moved it from A > B to C > D". */
    private static Optional<Report> place(String sentence) {
        return PATH.matcher(sentence)
                .results()
                .reduce((first, second) -> second)
                .map(path -> task(
                        sentence,
                        Stream.of(path.group(1).split("->|[>→›»]", -1))
                                .map(name -> "Tap \"" + name.strip() + "\"")
                                .toList(),
                        List.of()));
    }

    /** What a manual says right after its numbered steps is what they bring about. */
    private static List<String> resultOfList(List<String> paragraphs) {
        int after = paragraphs.size();
        while (after > 0 && !NUMBERED.matcher(paragraphs.get(after - 1)).find()) {
            after--;
        }
        long lists = paragraphs.stream()
                .filter(paragraph -> paragraph.matches("(?ms).*^\\s*1[.)]\\s.*"))
                .count();
        return lists != 1 || after == paragraphs.size() ? List.of() : result(sentences(paragraphs.get(after)).stream());
    }

    private static List<String> result(Stream<String> following) {
        return following.limit(1).filter(RESULT.asMatchPredicate()).toList();
    }

    private static List<String> sentences(String paragraph) {
        return SENTENCE_END
                .splitAsStream(plain(paragraph))
                .filter(sentence -> !sentence.isEmpty() && sentence.length() <= LONGEST_SENTENCE)
                .toList();
    }

    private static String plain(String markdown) {
        return LINK.matcher(BULLET.matcher(markdown).replaceFirst(""))
                .replaceAll("$1")
                .replaceAll("[*`\\\\]|__", "")
                .replaceAll("\\s+", " ")
                .strip();
    }

    private static String capitalised(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    private static Report task(String summary, List<String> steps, List<String> expected) {
        return new Report(summary, List.of(), steps.stream().map(Step::of).toList(), expected, List.of());
    }

    private static Report joined(String title, List<Report> cases, boolean request) {
        Report first = cases.isEmpty() ? task(title, List.of(), List.of()) : cases.get(0);
        return new Report(
                first.summary(),
                first.preconditions(),
                first.steps(),
                first.expected(),
                first.actual(),
                cases.stream().skip(1).toList(),
                null,
                request,
                false);
    }
}
