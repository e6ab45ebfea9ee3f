package showrunner.language.actions;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.language.syntax.Lexicon;
import showrunner.language.syntax.Phrase;
import showrunner.language.syntax.Predication;

/** Reads scrolls, swipes and waits. */
final class Movements {
    private static final Map<String, String> WAYS = Map.ofEntries(
            Map.entry("up", "up"),
            Map.entry("upward", "up"),
            Map.entry("upwards", "up"),
            Map.entry("top", "up"),
            Map.entry("beginning", "up"),
            Map.entry("down", "down"),
            Map.entry("downward", "down"),
            Map.entry("downwards", "down"),
            Map.entry("bottom", "down"),
            Map.entry("end", "down"),
            Map.entry("left", "left"),
            Map.entry("leftwards", "left"),
            Map.entry("right-to-left", "left"),
            Map.entry("right", "right"),
            Map.entry("rightwards", "right"),
            Map.entry("left-to-right", "right"));
    private static final Map<String, String> OPPOSITE =
            Map.of("up", "down", "down", "up", "left", "right", "right", "left");
    private static final Set<String> PATH_WORDS = Set.of(
            "to", "the", "from", "towards", "toward", "all", "way", "very", "back", "side", "edge", "away", "off",
            "out", "around", "and", "far", "further");
    private static final Pattern DURATION = Pattern.compile(
            "(?:^| )(\\d{1,6}(?:\\.\\d{1,3})?|[a-z]+)(?:-\\d+)?(?: of)?[ -]?\\b(ms|milliseconds?|s|secs?|seconds?|mins?|minutes?|h|hours?)\\b");
    private static final Pattern JOINED_UNIT = Pattern.compile("(?<=\\d)(?=[a-z])");

    private final Lexicon lexicon;
    private final Targets targets;

    Movements(Lexicon lexicon, Targets targets) {
        this.lexicon = lexicon;
        this.targets = targets;
    }

    /** A scroll or a swipe. Its target is what to reach, or else what to move. */
    ActionDraft move(ActionKind verb, Predication said) {
        Phrase object = lexicon.withoutAdverbs(said.object());
        int until = object.find(Set.of("until", "till"));
        Phrase motion = object.upTo(until);
        String direction = direction(motion);
        if (direction == null && said.lemma().equals("pull")) {
            direction = "down";
        }
        ActionDraft draft = new ActionDraft(verb, said).direction(direction);
        Phrase goal = object.from(until + 1);
        if (verb == ActionKind.SCROLL && !goal.isEmpty()) {
            Phrase seen = lexicon.after("user", goal);
            Phrase thing = seen.size() < goal.size() ? seen.from(1) : goal.upTo(lexicon.finiteVerb(goal));
            return draft.on(targets.in(thing).name());
        }
        Phrase rest = withoutWays(motion);
        int to = rest.find(Set.of("to", "onto"));
        Target target = targets.in(
                verb == ActionKind.SCROLL && to < rest.size() ? rest.from(to) : rest.upTo(to == 0 ? rest.size() : to));
        if (said.lemma().equals("slide") && to > 0 && to == rest.size() - 2 && direction == null) {
            draft.value(rest.token(to + 1).text());
        }
        if (verb == ActionKind.SCROLL && to == rest.size() && lexicon.is("within", rest.word(0))) {
            return draft.in(target.name());
        }
        return Set.of("screen", "page", "finger").contains(target.name()) ? draft : draft.on(target);
    }

    ActionDraft pause(Predication said) {
        Phrase object = said.object();
        Matcher duration = DURATION.matcher(JOINED_UNIT
                .matcher(object.words())
                .replaceAll(" ")
                .replace("half a ", "0.5 ")
                .replace("half an ", "0.5 "));
        ActionDraft wait = new ActionDraft(ActionKind.WAIT, said);
        if (duration.find()) {
            return wait.value(Long.toString(Math.round(amount(duration.group(1)) * milliseconds(duration.group(2)))));
        }
        Phrase awaited = Set.of("until", "till").contains(object.word(0)) ? object.from(1) : object;
        Phrase thing = awaited.upTo(Math.min(lexicon.finiteVerb(awaited), awaited.find(Set.of("to"))));
        return thing.has(Set.of("while", "moment", "bit", "time"))
                ? wait
                : wait.on(targets.in(thing).name());
    }

    private static double amount(String word) {
        if (Character.isDigit(word.charAt(0))) {
            return Double.parseDouble(word);
        }
        return Counts.number(word).orElse(word.equals("a") || word.equals("an") ? 1 : 3);
    }

    private static long milliseconds(String unit) {
        if (unit.equals("ms") || unit.startsWith("milli")) {
            return 1;
        }
        return unit.startsWith("s") ? 1000 : unit.startsWith("m") ? 60_000 : 3_600_000;
    }

    private static @Nullable String direction(Phrase motion) {
        String away = null;
        for (int at = 0; at < motion.size(); at++) {
            String way = wayAt(motion, at);
            if (way != null
                    && (motion.word(at - 1).equals("from")
                            || motion.word(at - 2).equals("from"))) {
                away = OPPOSITE.get(way);
            } else if (way != null) {
                return way;
            }
        }
        return away;
    }

    /** In "the top item" the word is no direction. */
    private static @Nullable String wayAt(Phrase motion, int at) {
        String word = motion.word(at).split("/", -1)[0];
        String next = motion.word(at + 1);
        boolean adjective = motion.word(at - 1).equals("the")
                && !next.isEmpty()
                && !PATH_WORDS.contains(next)
                && !Set.of("of", "on", "in").contains(next);
        return adjective ? null : WAYS.get(word);
    }

    /** Drops "to the left", "all the way down" and the like. */
    private static Phrase withoutWays(Phrase motion) {
        Phrase rest = motion;
        for (int at = rest.size() - 1; at >= 0; at--) {
            if (wayAt(rest, at) != null
                    || Set.of("away", "off", "around", "sideways").contains(rest.word(at))) {
                int start = at;
                while (PATH_WORDS.contains(rest.word(start - 1))) {
                    start--;
                }
                rest = rest.without(start, at + (Set.of("side", "edge").contains(rest.word(at + 1)) ? 2 : 1));
                at = start;
            }
        }
        return rest;
    }
}
