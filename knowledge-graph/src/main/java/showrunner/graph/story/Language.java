package showrunner.graph.story;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.device.ActionKind;
import showrunner.graph.index.Recent;
import showrunner.language.Embedder;
import showrunner.language.StepAction;
import showrunner.language.StepMeanings;
import showrunner.language.StepParser;
import showrunner.language.Vocabulary;
import showrunner.language.words.Terms;
import showrunner.language.words.WordList;

/** What the graph needs to know about English. Thread-safe. */
public final class Language {
    private static final Pattern QUOTED = Pattern.compile("(?<!\\w)[\"“‘'`]([^\"”’'`]{2,40})[\"”’'`](?!\\w)");
    private static final Pattern NAME =
            Pattern.compile("(?: (?:of|from|in|called|named))? (?:" + QUOTED + "|\\p{Lu}\\p{L}*)");
    private static final double NEAR_SYNONYM = 0.7;
    private static final int LONGEST_GESTURE = 14;

    private final Terms terms = new Terms();
    private final WordList words = new WordList(Language.class, "words.txt");
    private final Set<String> gestures = words.set("gesture");
    private final Set<String> navigations = words.set("navigation");
    private final Set<String> negations = words.set("negation");
    private final Set<String> indefinites = words.set("indefinite");
    private final Set<String> manner = termsOf("manner");
    private final Set<String> unsaid = termsOf("negation");
    private final Set<String> menus = termsOf("menu");
    private final Set<String> auxiliaries = termsOf("auxiliary");
    private final Set<String> vague = termsOf("vague");
    private final Set<String> confirmations = termsOf("confirmation");
    private final Recent<String, SentenceSubject> subjects = new Recent<>(20_000);
    private final Recent<String, List<String>> sentenceTerms = new Recent<>(20_000);
    private final Recent<String, List<StepAction>> parsed = new Recent<>(5_000);
    private final StepParser parser;
    private final StepMeanings meanings;

    public Language(Embedder embedder) {
        parser = new StepParser(embedder);
        meanings = new StepMeanings(parser);
    }

    public StepParser parser() {
        return parser;
    }

    public StepMeanings meanings() {
        return meanings;
    }

    public SentenceSubject subject(String sentence) {
        return subjects.get(
                sentence,
                text -> new SentenceSubject(
                        allTerms(text).stream()
                                .filter(term -> !manner.contains(term)
                                        && !auxiliaries.contains(term)
                                        && !unsaid.contains(term)
                                        && !terms.isGeneric(term))
                                .distinct()
                                .toList(),
                        Terms.words(text).stream().filter(negations::contains).count() % 2 == 1));
    }

    public Set<String> terms(Collection<String> sentences) {
        return sentences.stream()
                .flatMap(sentence -> subject(sentence).terms().stream())
                .collect(Collectors.toSet());
    }

    /** The share of a sentence's terms that are among the others, near synonyms counting for less; 0 if it has none. */
    public double cover(String sentence, Collection<String> others) {
        return subject(sentence).terms().stream()
                .mapToDouble(term -> presence(term, others))
                .average()
                .orElse(0);
    }

    public double presence(String term, Collection<String> others) {
        if (others.contains(term)) {
            return 1;
        }
        return others.stream().anyMatch(other -> terms.areRelated(term, other)) ? NEAR_SYNONYM : 0;
    }

    /** How much of each sentence the other covers. */
    public double overlap(String first, String second) {
        return (cover(first, subject(second).terms())
                        + cover(second, subject(first).terms()))
                / 2;
    }

    /** Whether one sentence has a word whose opposite the other has in its place. */
    public boolean opposed(String first, String second) {
        List<String> one = allTerms(first);
        List<String> other = allTerms(second);
        return one.stream()
                .filter(term -> !other.contains(term))
                .anyMatch(term ->
                        other.stream().anyMatch(rival -> !one.contains(rival) && terms.areOpposite(term, rival)));
    }

    /** "It should work", "No crash": true of any step. */
    public boolean isVague(String statement) {
        return subject(statement).terms().stream()
                        .filter(term -> !vague.contains(term))
                        .count()
                < 2;
    }

    /** Whether a step enters data or is prose, as a reporter's preparations are and the way to a control is not. */
    public boolean isPreparation(String step) {
        return Terms.words(step).size() > LONGEST_GESTURE
                || parsed.get(step, parser::parse).stream().anyMatch(action -> action.verb() == ActionKind.INPUT);
    }

    /** Whether a step picks some thing of a kind ("a video", "any language") of which the goal says nothing. */
    public boolean picksOther(String step, String goal) {
        return Terms.words(step).stream().anyMatch(indefinites::contains)
                && cover(step, subject(goal).terms()) == 0;
    }

    /** The sentence without what it quotes or writes with capitals, nor the preposition before that. */
    public String withoutNames(String sentence) {
        return NAME.matcher(sentence).replaceAll("");
    }

    /** Whether it is a long press, or a tap on the way to a menu. */
    public boolean opensMenu(String step) {
        return parsed.get(step, parser::parse).stream()
                .anyMatch(action -> action.verb() == ActionKind.LONG_TAP
                        || (action.verb() == ActionKind.TAP && Vocabulary.MENU.is(action.target())));
    }

    public boolean isMenu(String step) {
        return allTerms(step).stream().anyMatch(menus::contains);
    }

    /** All that a statement says but for its auxiliary verbs and its negation. */
    public List<String> statement(String sentence) {
        return allTerms(sentence).stream()
                .filter(term -> !auxiliaries.contains(term) && !unsaid.contains(term))
                .toList();
    }

    public boolean isConfirmation(String step) {
        List<String> said = subject(step).terms();
        return !said.isEmpty() && confirmations.containsAll(said);
    }

    /** The controls that a sentence names, which is what it puts in quotation marks. */
    public List<String> quoted(String sentence) {
        return QUOTED.matcher(sentence)
                .results()
                .map((MatchResult found) -> found.group(1))
                .toList();
    }

    public Role role(List<StepAction> actions) {
        return actions.stream().map(this::role).max(Comparator.naturalOrder()).orElse(Role.REMARK);
    }

    private Role role(StepAction action) {
        return switch (action.verb()) {
            case LAUNCH -> Role.LAUNCH;
            case LONG_TAP, DOUBLE_TAP, SCROLL, SWIPE, ENTER -> Role.GESTURE;
            case TAP, INPUT ->
                navigations.contains(action.verbWord())
                        ? Role.NAVIGATION
                        : gestures.contains(action.verbWord())
                                        || action.verbWord().isEmpty()
                                ? Role.GESTURE
                                : Role.TASK;
            default -> Role.DEVICE;
        };
    }

    private List<String> allTerms(String sentence) {
        return sentenceTerms.get(sentence, terms::of);
    }

    private Set<String> termsOf(String list) {
        return words.list(list).stream()
                .flatMap(word -> terms.of(word).stream())
                .collect(Collectors.toSet());
    }
}
