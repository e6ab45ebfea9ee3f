package showrunner.controls.learning;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.graph.learnt.LearntMove;
import showrunner.graph.learnt.LearntStep;
import showrunner.language.StepMeanings;
import showrunner.language.StepParser;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.language.words.Terms;
import showrunner.language.words.WordList;

/**
 * Tells from their words which steps can be learnt, and which wordings are the same step. It is far stricter than the
 * graph's clusters, and uses no cosine: a miss costs a question to the Planner, and a wrong match a wrong verdict.
 */
final class StepWords {
    /** Numbers with their signs, and symbols: the comparison of meanings drops or sorts them. */
    private static final Pattern FIGURE = Pattern.compile("-?\\d+(?:[.,:]\\d+)*|[^\\p{L}\\p{M}\\s.,;:>'\"“”‘’-]");

    private final StepMeanings meanings;
    private final Terms terms = new Terms();
    private final WordList lists = new WordList(StepWords.class, "learning.txt");
    private final Pattern bound = lists.pattern("bound");
    private final Pattern pronoun = lists.pattern("pronoun");
    private final Pattern joining = lists.pattern("joining");
    private final Pattern relative = lists.pattern("relative");
    private final Pattern marker = lists.pattern("marker");
    private final Pattern finishing = lists.pattern("finishing");
    private final Set<String> idle = lists.set("idle");

    StepWords(StepParser parser) {
        this.meanings = new StepMeanings(parser);
    }

    static List<String> of(String text) {
        return Stream.of(Words.plain(text).split(" "))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Whether the text has the value letter for letter, and not as part of a longer word. */
    static boolean spells(String text, String value) {
        return Pattern.compile("(?<![\\p{L}\\p{N}])" + Pattern.quote(value) + "(?![\\p{L}\\p{N}])")
                .matcher(text)
                .find();
    }

    static Stream<String> typed(List<LearntMove> moves) {
        return moves.stream()
                .filter(move -> move.action().kind() == ActionKind.INPUT)
                .flatMap(move -> Stream.ofNullable(move.action().value()))
                .filter(value -> !value.isEmpty());
    }

    List<String> terms(String text) {
        return terms.of(text);
    }

    /** Whether it means the same in any story and on any day. */
    boolean standsAlone(String step) {
        String words = Words.unquoted(step);
        Matcher first = pronoun.matcher(words);
        boolean dangling = first.find()
                && !joining.matcher(words.substring(0, first.start())).find();
        return !dangling && !bound.matcher(words).find();
    }

    /** Whether it counts, or picks by place or rank. */
    boolean isRelative(String step) {
        String words = Words.unquoted(step);
        return relative.matcher(words).find() || words.chars().anyMatch(Character::isDigit);
    }

    boolean meanTheSame(String one, String other) {
        return meanings.of(one).equals(meanings.of(other));
    }

    /** What the text that follows a step takes upon itself of the work that these moves do or leave open. */
    List<String> sequel(String sequel, List<LearntMove> moves, LearntStep.End end) {
        List<String> taken =
                new ArrayList<>(Vocabulary.PERMISSION.occursIn(sequel) ? List.of("permission") : List.of());
        boolean couldStopElsewhere = moves.size() > 1
                || !end.choices().isEmpty()
                || typed(moves).findAny().isPresent();
        Stream<String> later = moves.stream()
                .skip(1)
                .filter(move -> move.action().kind() != ActionKind.INPUT)
                .flatMap(move -> Stream.ofNullable(move.control()))
                .map(control -> control.label());
        if (couldStopElsewhere
                && (finishing.matcher(Words.plain(sequel)).find()
                        || Stream.concat(later, end.choices().stream())
                                .anyMatch(label -> Words.holds(sequel, label)))) {
            taken.add("ending");
        }
        return taken;
    }

    /** @param rivals the words of the controls that are there now, and that the step does not use */
    boolean isSame(String step, LearntStep learnt, Set<String> rivals) {
        String known = learnt.text();
        if (step.equals(known)) {
            return true;
        }
        List<String> own = of(step);
        List<String> theirs = of(known);
        boolean pointsElsewhere = own.stream()
                .filter(word -> !theirs.contains(word) && !idle.contains(word))
                .anyMatch(word -> rivals.contains(word)
                        || learnt.limits().rivals().contains(word)
                        || theirs.stream().anyMatch(other -> differInNumber(word, other)));
        return !pointsElsewhere
                && learnt.limits().names().stream().allMatch(name -> Words.holds(step, name))
                && typed(learnt.moves()).allMatch(value -> spells(step, value))
                && quotesAgree(step, known)
                && quotesAgree(known, step)
                && landmarks(step).equals(landmarks(known))
                && shared(own, theirs).equals(shared(theirs, own))
                && meanTheSame(step, known);
    }

    private static boolean differInNumber(String word, String other) {
        return Stream.of("s", "es").anyMatch(ending -> word.equals(other + ending) || other.equals(word + ending));
    }

    private static boolean quotesAgree(String step, String other) {
        List<String> own = Words.quoted(step);
        List<String> theirs = Words.quoted(other);
        return own.size() == theirs.size() ? own.equals(theirs) : own.stream().allMatch(value -> spells(other, value));
    }

    private List<String> landmarks(String step) {
        String words = Words.plain(step);
        return Stream.of(FIGURE.matcher(step), marker.matcher(words), relative.matcher(words))
                .flatMap(Matcher::results)
                .map(MatchResult::group)
                .toList();
    }

    /** In the order of the first: "Move Tea to Shop" is not "Move Shop to Tea". */
    private List<String> shared(List<String> words, List<String> others) {
        Set<String> shared = new LinkedHashSet<>(words);
        shared.retainAll(others);
        shared.removeAll(idle);
        return List.copyOf(shared);
    }
}
