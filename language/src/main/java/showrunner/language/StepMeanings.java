package showrunner.language;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.language.words.Spelling;
import showrunner.language.words.Terms;
import showrunner.language.words.WordList;

/**
 * Judges whether two steps mean the same. Thread-safe.
 *
 * <p>The cosine alone cannot: "Enable sync" lies closer to "Disable sync" than "Hit back" to "Press the back button".
 * So the parsed actions must agree, and the cosine only decides whether the words left over matter.
 */
public final class StepMeanings {
    /** Steps whose meanings are not equal are never the same below this cosine. */
    public static final double LEAST_COSINE = 0.7;

    /** For steps of which one says a little more about where or why. */
    private static final double CLOSE_COSINE = 0.8;

    /** For steps that differ in a word which no list knows. */
    private static final double VERY_CLOSE_COSINE = 0.93;

    private static final Pattern NEGATION =
            Pattern.compile("(?i)n['’]t\\b|\\b(?:not|no|never|nothing|cannot|unable|without|dont|cant)\\b");
    private static final Pattern DESTINATION = Pattern.compile("(?i)\\bfrom\\b.{1,80}?\\bto (.{1,40})");
    private static final Pattern RECIPIENT = Pattern.compile(" (?:to|calls|invites) (\\p{Lu}\\p{L}{0,20})\\.?$");
    /** All are played as the home key, yet they are not one step. */
    private static final Map<String, String> WAYS_TO_LEAVE = Map.of(
            "lock",
            "lock",
            "turn off",
            "lock",
            "switch off",
            "lock",
            "close",
            "close",
            "exit",
            "close",
            "quit",
            "close");

    private static final Set<ActionKind> ON_CONTROLS =
            EnumSet.of(ActionKind.TAP, ActionKind.LONG_TAP, ActionKind.DOUBLE_TAP, ActionKind.INPUT);

    private final StepParser parser;
    private final Terms terms = new Terms();
    private final Map<String, String> folded = new HashMap<>();
    private final Set<String> filler;
    private final Set<String> deviceWords;

    public StepMeanings(StepParser parser) {
        this.parser = parser;
        WordList lists = new WordList(StepMeanings.class, "meanings.txt");
        for (String entry : lists.list("same")) {
            List<String> same = Stream.of(entry.split(" "))
                    .map(word -> terms.of(word).get(0))
                    .toList();
            same.forEach(term -> folded.put(term, same.get(0)));
        }
        filler = lists.list("filler").stream()
                .flatMap(word -> folded(word).stream())
                .collect(Collectors.toSet());
        deviceWords = lists.list("device").stream()
                .flatMap(word -> folded(word).stream())
                .collect(Collectors.toSet());
    }

    /** Parses the step: call it once for each wording, and keep the result. It also takes a statement. */
    public StepMeaning of(String step) {
        List<StepAction> actions = parser.parse(step);
        Set<String> acted = new TreeSet<>();
        Set<String> rest = new TreeSet<>(content(step));
        for (StepAction action : actions) {
            List<String> own = actedOn(action, step);
            // The order of actions matters: "Edit, then Delete" is not "Delete, then Edit".
            String place = acted.isEmpty() ? "" : "then:";
            own.forEach(term -> acted.add(place + term));
            rest.removeAll(own);
            rest.remove("start");
            rest.removeAll(folded(action.verbWord() + " " + Objects.toString(action.value(), "")));
            if (!ON_CONTROLS.contains(action.verb())) {
                rest.removeIf(term -> deviceWords.contains(term) || Terms.isNumber(term));
            } else if (action.polarity() != Polarity.NONE) {
                rest.removeAll(Set.of("off", "theme"));
            }
        }
        if (actions.isEmpty()) {
            acted.addAll(rest.isEmpty() ? List.of(step.strip().toLowerCase(Locale.ROOT)) : rest);
        }
        Matcher destination = DESTINATION.matcher(step);
        if (actions.isEmpty()) {
            destination.usePattern(RECIPIENT);
        }
        if (destination.find() && actions.stream().allMatch(action -> action.verb() == ActionKind.TAP)) {
            acted.add(
                    "to:" + String.join("-", Terms.words(destination.group(1))).replaceAll("^(?:the|an?)-", ""));
        }
        rest.removeAll(acted);
        rest.removeIf(terms::isGeneric);
        String group = actions.stream().map(StepMeanings::kind).collect(Collectors.joining(","));
        return new StepMeaning(
                NEGATION.matcher(step).find() ? group + " not" : group, List.copyOf(acted), List.copyOf(rest));
    }

    /** Cheap enough for every pair of a group. The cosine is that of the two steps' texts. */
    public boolean same(StepMeaning first, StepMeaning second, double cosine) {
        if (first.equals(second)) {
            return true;
        }
        if (cosine < LEAST_COSINE || !first.group().equals(second.group()) || opposed(first, second)) {
            return false;
        }
        List<String> onlyFirst = unmatched(first, second);
        List<String> onlySecond = unmatched(second, first);
        List<String> differing =
                Stream.concat(onlyFirst.stream(), onlySecond.stream()).toList();
        if (differing.isEmpty()) {
            return true;
        }
        if (differing.size() > 2 || differing.stream().anyMatch(term -> terms.isDecisive(term) || term.contains(":"))) {
            return false;
        }
        boolean oneSaysMore = first.circumstances().containsAll(differing)
                != second.circumstances().containsAll(differing);
        boolean substitutes = !onlyFirst.isEmpty() && !onlySecond.isEmpty();
        return cosine >= (oneSaysMore ? CLOSE_COSINE : VERY_CLOSE_COSINE)
                && (!substitutes || terms.areRelated(onlyFirst.get(0), onlySecond.get(0)));
    }

    /** Whether one step does the reverse of the other, or the same to an opposite: on and off, send and receive. */
    public boolean opposed(StepMeaning first, StepMeaning second) {
        List<String> others = unmatched(second, first);
        boolean switches = !first.group().equals(second.group())
                && first.group().replace("OFF", "ON").equals(second.group().replace("OFF", "ON"));
        return switches
                || unmatched(first, second).stream()
                        .anyMatch(term -> others.stream().anyMatch(other -> terms.areOpposite(term, other)));
    }

    private List<String> unmatched(StepMeaning meaning, StepMeaning other) {
        return all(meaning)
                .filter(term -> all(other)
                        .noneMatch(known -> known.equals(term)
                                || (Spelling.isSlip(known, term) && !Terms.isNumber(term) && !term.startsWith("to:"))))
                .toList();
    }

    private static Stream<String> all(StepMeaning meaning) {
        return Stream.concat(meaning.terms().stream(), meaning.circumstances().stream());
    }

    /** "Launch Podcatcher" is "Open Podcatcher", and "Enable dark mode" is "Enable the dark theme". */
    private static String kind(StepAction action) {
        boolean asTap = action.alternatives().contains(ActionKind.TAP)
                && (action.verb() == ActionKind.LAUNCH || action.verb() == ActionKind.DARK_MODE);
        boolean valued =
                action.value() != null && action.verb() != ActionKind.TAP && action.polarity() == Polarity.NONE;
        return Stream.of(
                        (asTap ? ActionKind.TAP : action.verb()).word(),
                        action.verb() == ActionKind.HOME ? WAYS_TO_LEAVE.getOrDefault(action.verbWord(), "") : "",
                        action.polarity() == Polarity.NONE
                                ? ""
                                : action.polarity().name(),
                        Objects.toString(action.direction(), ""),
                        valued ? "'" + Objects.toString(action.value()).toLowerCase(Locale.ROOT) + "'" : "",
                        action.times() > 1 ? "x" + action.times() : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private List<String> actedOn(StepAction action, String step) {
        if (action.verb() == ActionKind.BACK && action.target().equals("back")) {
            return List.of();
        }
        boolean closes = action.verb() == ActionKind.BACK
                && !action.target().isEmpty()
                && folded(action.verbWord()).contains("close");
        boolean quotedScope = action.scope().length() > 1 && !step.contains(" " + action.scope());
        List<String> found = new ArrayList<>(content(action.controlWords()));
        found.addAll(quotedScope ? content(action.scope()) : List.of());
        found.addAll(closes ? List.of("close") : List.of());
        // Words that are idle elsewhere make other controls of "New note", "Save as" and "the note list".
        List<String> label = Terms.words(action.target());
        if (action.verb() == ActionKind.TAP && !action.verbIsLabel() && label.size() > 1) {
            found.addAll(label.get(0).equals("new") ? folded("create") : List.of());
            found.addAll(
                    Set.of("as", "list").contains(label.get(label.size() - 1))
                            ? List.of("kind:" + label.get(label.size() - 1))
                            : List.of());
        }
        if (found.contains("dark") || found.contains("light")) {
            found.remove("theme");
        }
        return found;
    }

    /** The terms that say something; "the menu" and "a new one" keep what little they have. */
    private List<String> content(String text) {
        List<String> all = folded(text);
        List<String> meant = all.stream().filter(term -> !filler.contains(term)).toList();
        List<String> specific =
                meant.stream().filter(term -> !terms.isGeneric(term)).toList();
        return specific.isEmpty() ? meant.isEmpty() ? all : meant : specific;
    }

    private List<String> folded(String text) {
        return terms.of(text).stream()
                .map(term -> folded.getOrDefault(term, term))
                .toList();
    }
}
