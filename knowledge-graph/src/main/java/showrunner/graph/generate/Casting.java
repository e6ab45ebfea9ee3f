package showrunner.graph.generate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.graph.story.Language;
import showrunner.graph.story.Role;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;
import showrunner.language.words.Terms;
import showrunner.language.words.WordList;

/** Picks the stories that a tester with one phone could follow. */
final class Casting {
    private static final int MOST_STEPS = 7;
    private static final int MOST_PRECONDITIONS = 2;
    private static final int LONGEST_STEP = 85;
    private static final int LONGEST_ORACLE = 140;
    private static final int MOST_TITLE_WORDS = 6;
    private static final Pattern CODE_NAME = Pattern.compile("\\p{Ll}{3}(?:Activity|Fragment|View|Bar)\\b");
    private static final Pattern QUOTATION = Pattern.compile("\"[^\"]*+\"|“[^”]*+”");
    /** Markup, an aside, a second sentence, or a secret's name, which a tracker's text may never ask for. */
    private static final Pattern NOT_PLAIN = Pattern.compile("[&<\\[\\]{}|@#?!`~]|://|\\.\\s|\\.\\.|\\d\\.\\d+\\.\\d");

    private final Language language;
    private final WordList words = new WordList(Casting.class, "words.txt");
    private final Pattern outOfReach = words.pattern("out of reach");
    private final Pattern aside =
            Pattern.compile("[,;(:.]| " + words.pattern("aside").pattern());
    private final Pattern hearsay = words.pattern("hearsay");
    private final Pattern dangling =
            Pattern.compile(" " + words.pattern("dangling").pattern() + "[ .,:]*+$");
    private final Pattern loose =
            Pattern.compile("[(/,]|" + words.pattern("loose").pattern());

    Casting(Language language) {
        this.language = language;
    }

    Optional<Episode> episode(Story story) {
        List<StoryStep> steps = new ArrayList<>(story.steps());
        while (!steps.isEmpty()
                && steps.get(0).role() == Role.LAUNCH
                && steps.get(0).actions() == 1) {
            steps.remove(0);
        }
        while (!steps.isEmpty() && steps.get(steps.size() - 1).role() == Role.REMARK) {
            steps.remove(steps.size() - 1);
        }
        boolean followable = steps.size() >= 2
                && steps.size() <= MOST_STEPS
                && story.preconditions().size() <= MOST_PRECONDITIONS
                && story.preconditions().stream().allMatch(this::isPlain)
                && steps.stream().allMatch(step -> step.role() != Role.REMARK && isPlain(step.text()))
                && steps.stream().anyMatch(step -> step.role() != Role.NAVIGATION)
                && steps.stream().allMatch(this::isCommand);
        if (!followable) {
            return Optional.empty();
        }
        return IntStream.range(0, steps.size())
                .boxed()
                .filter(position -> steps.get(position).role().isInApp())
                .max(Comparator.comparingDouble(position -> importance(story, steps.get(position)) + 0.01 * position))
                .map(climax -> new Episode(story, List.copyOf(steps), climax, feature(steps.get(climax))));
    }

    /** Whether its reader need not guess where it starts or what a step means. */
    boolean isClear(Episode episode) {
        List<StoryStep> steps = episode.steps();
        StoryStep first = steps.get(0);
        boolean saysWhereItStarts = first.role() == Role.NAVIGATION || language.isMenu(first.text());
        return saysWhereItStarts && steps.stream().noneMatch(this::isVague);
    }

    boolean saysWhatToSee(Episode episode) {
        return episode.steps().stream().flatMap(step -> step.oracles().stream()).anyMatch(this::canBeChecked);
    }

    private boolean isVague(StoryStep step) {
        String unquoted = QUOTATION.matcher(step.text()).replaceAll("label").toLowerCase(Locale.ROOT);
        boolean namesNothing = !language.isConfirmation(step.text())
                && (Terms.words(unquoted).size() < 2
                        || (step.role().isInApp()
                                && language.subject(step.text()).terms().isEmpty()));
        return namesNothing || loose.matcher(unquoted).find();
    }

    /** Whether an oracle can stand in a script: it says something, and not about the report or its author's past. */
    boolean canBeChecked(String oracle) {
        return oracle.length() <= LONGEST_ORACLE
                && reads(oracle)
                && isWithinReach(oracle)
                && !language.isVague(oracle)
                && !CODE_NAME.matcher(oracle).find();
    }

    private boolean isPlain(String step) {
        return step.length() <= LONGEST_STEP
                && reads(step)
                && isWithinReach(step)
                && !dangling.matcher(step).find();
    }

    private boolean isWithinReach(String text) {
        return !outOfReach.matcher(text.toLowerCase(Locale.ROOT)).find();
    }

    /** It begins with its verb, as "Tap Save" does and "Showing a list" or "If you go back" do not; or it is a bare label. */
    private boolean isCommand(StoryStep step) {
        List<String> said = Terms.words(step.text());
        return !said.isEmpty()
                && language.parser().parse(step.text()).stream()
                        .anyMatch(action -> action.verbWord().isEmpty()
                                ? said.size() <= 3
                                : Terms.words(action.verbWord()).contains(said.get(0)));
    }

    private boolean reads(String text) {
        String unquoted = QUOTATION.matcher(text).replaceAll("it");
        return !text.contains("${")
                && !NOT_PLAIN.matcher(unquoted).find()
                && !hearsay.matcher(unquoted.toLowerCase(Locale.ROOT)).find();
    }

    /** The step that the title speaks of; going to a place counts for less than doing something there. */
    private double importance(Story story, StoryStep step) {
        if (language.isConfirmation(step.text())
                || (step.role() == Role.GESTURE && !step.typed().isEmpty())) {
            return 0;
        }
        List<String> title = language.subject(story.summary()).terms();
        double shared = language.subject(step.text()).terms().stream()
                .mapToDouble(term -> language.presence(term, title) / (1 + 0.1 * Math.max(0, title.indexOf(term))))
                .sum();
        return (0.5 + shared) * (step.role() == Role.NAVIGATION || language.isMenu(step.text()) ? 0.5 : 1);
    }

    private String feature(StoryStep step) {
        List<String> labels = language.quoted(step.text());
        boolean tapsALabel = step.role() == Role.GESTURE
                && !labels.isEmpty()
                && language.parser().parse(step.text()).get(0).verb() == ActionKind.TAP;
        List<String> said = List.of((tapsALabel ? labels.get(0) : step.text())
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\"“”*]", "")
                .strip()
                .split("\\s+", -1));
        // "Press and hold" is no aside.
        int head = Math.min(said.size(), 2);
        String rest = aside.split(" " + String.join(" ", said.subList(head, said.size())), 2)[0];
        String brief = Stream.of(
                        (String.join(" ", said.subList(0, head)) + rest).strip().split(" ", -1))
                .limit(MOST_TITLE_WORDS)
                .collect(Collectors.joining(" "));
        while (dangling.matcher(brief).find()) {
            brief = dangling.matcher(brief).replaceFirst("");
        }
        return brief.replaceFirst("[,;:.]$", "");
    }
}
