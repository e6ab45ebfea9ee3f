package showrunner.language.expectations;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.language.Words;
import showrunner.language.expectations.Name.Kind;
import showrunner.language.expectations.Statement.Condition;
import showrunner.language.expectations.Statement.Relation;

/** The clauses that are understood, each a pattern over the parts in grammar.txt and what it means. */
final class ClauseRules {
    private record Rule(Pattern pattern, BiFunction<ClauseRules, Matcher, List<Statement>> meaning) {
        Rule(String pattern, BiFunction<ClauseRules, Matcher, List<Statement>> meaning) {
            this(Grammar.compile(pattern + "<tail>"), meaning);
        }
    }

    private static final String SHOWING = "(?:<be> <present>|<do>appears?)";
    private static final String PLACE = "(?: (?<place><within>))?";
    private static final List<Rule> RULES = List.of(
            new Rule(
                    "(?:it|the \\p{Ll}+) (?:(?:is|should) (?:no longer|not)(?: be)? (?:listed|in the list)"
                            + "|(?:(?:is|should be|has been) (?:gone|removed)|disappears|should disappear) from the list)",
                    (rules, found) -> List.of(new Statement.Removed())),
            new Rule("(?<subject><name>) (?<verb><be>) (?:empty|blank)", ClauseRules::empty),
            new Rule(
                    "(?<subject><names>) (?<verb><be>) (?:switched |turned )?"
                            + "(?<state>on|off|(?:un)?(?:checked|ticked|selected)|enabled|disabled|gr[ae]yed out)",
                    ClauseRules::state),
            new Rule(
                    "(?<text><quote>) (?<verb>" + SHOWING + ") "
                            + "(?<range>(?:(?:exactly|only|just|at least|at most|more than) )?(?:once|twice)|<range> times?)"
                            + PLACE,
                    ClauseRules::times),
            new Rule(
                    "(?<text><quote>) (?<verb><be>|" + SHOWING + "|comes) (?<side>above|below|before|after) "
                            + "(?<other><quote>)(?: in the list)?",
                    ClauseRules::order),
            new Rule(
                    "(?<text><quote>) (?<verb><be>(?: listed)?) (?:the |at the )?(?<end>first|last|top|bottom)"
                            + "(?: <row>)?(?: (?:in|of) the list)?",
                    ClauseRules::position),
            new Rule(
                    "the (?<end>first|last|top|bottom) <row>(?: (?:in|of) the list)? (?<verb>is|shows) (?<text><quote>)",
                    ClauseRules::position),
            new Rule(
                    "(?<place><name>) (?<verb><do>)(?:has|have|shows?|lists?|contains?|holds?) (?<range><range>) (?<noun><word>)",
                    ClauseRules::count),
            new Rule(
                    "there (?<verb><be>) (?<range><range>) (?<noun><word>)(?: listed| shown)?" + PLACE,
                    ClauseRules::count),
            new Rule("(?<range><range>) (?<noun><word>) (?<verb><be>) (?:listed|shown)" + PLACE, ClauseRules::count),
            new Rule(
                    "(?<subject>(?:both |neither )?<names>|<amount>) (?<verb><be> (?:<present>|<absent>)|<be>(?= in | on )"
                            + "|<do>(?:dis)?appears?|ha(?:s|ve) disappeared)" + PLACE,
                    ClauseRules::presence),
            new Rule(
                    "(?<subject><name>) (?<verb><do>(?:shows?|displays?|contains?|includes?|has|have|holds?|lists?|says?|reads?"
                            + "|equals?)|<be>(?: set to| equal to)?) (?<texts>(?:both |neither )?<literals>)",
                    ClauseRules::content),
            new Rule(
                    "(?<verb>(?:(?:i|you|the user) (?:can |should )?)?sees?) (?<subject><quote>)" + PLACE,
                    ClauseRules::presence));

    private static final Pattern NEGATION =
            Grammar.compile("\\b(?:not|no longer|<absent>|disappear(?:s|ed)?|off|un\\p{L}+|disabled|gr[ae]yed)\\b");
    private static final Pattern LASTING =
            Pattern.compile("(?i)\\b(?:still|stays?|remains?|longer|gone|removed|disappear\\w*|any ?more)\\b");

    private final NameReader names;

    ClauseRules(NameReader names) {
        this.names = names;
    }

    /** Empty unless one rule matches all of it. */
    List<Statement> read(String clause) {
        for (Rule rule : RULES) {
            Matcher found = rule.pattern().matcher(clause);
            List<Statement> meant = found.matches() ? rule.meaning().apply(this, found) : List.of();
            if (!meant.isEmpty()) {
                return meant;
            }
        }
        return List.of();
    }

    private List<Statement> empty(Matcher found) {
        return List.of(new Statement.Empty(names.name(found.group("subject")), affirms(found.group("verb"))));
    }

    private List<Statement> state(Matcher found) {
        String state = found.group("state").toLowerCase(Locale.ROOT);
        Condition condition = state.endsWith("selected")
                ? Condition.SELECTED
                : state.matches(".*abled|.* out") ? Condition.ENABLED : Condition.CHECKED;
        boolean wanted = affirms(found.group("verb") + " " + state);
        List<Name> controls = names.names(found.group("subject"));
        // "Greyed out" never means "off", as "disabled" may.
        return has(found.group("subject"), "or|nor")
                        || controls.stream().anyMatch(name -> name.words().isEmpty())
                ? List.of()
                : controls.stream()
                        .<Statement>map(name -> new Statement.State(
                                state.endsWith(" out") ? new Name(name.words(), name.quoted(), Kind.BUTTON) : name,
                                condition,
                                wanted))
                        .toList();
    }

    private List<Statement> times(Matcher found) {
        Name place = place(found.group("place"), has(found.group("verb"), "listed") ? Name.LIST : Name.SCREEN);
        return affirms(found.group("verb")) && (place.equals(Name.LIST) || place.equals(Name.SCREEN))
                ? List.of(new Statement.Times(place, text(found, "text"), NameReader.range(found.group("range"))))
                : List.of();
    }

    private List<Statement> order(Matcher found) {
        boolean higher = has(found.group("side"), "above|before");
        // "Shown before" may be about time.
        boolean spatial = has(found.group("side"), "above|below") || has(found.group(), "listed|comes|list");
        return affirms(found.group("verb")) && spatial
                ? List.of(new Statement.Order(
                        text(found, higher ? "text" : "other"), text(found, higher ? "other" : "text")))
                : List.of();
    }

    private List<Statement> position(Matcher found) {
        boolean ofList = has(found.group(), "first|last|list|listed|row|item|entry");
        return affirms(found.group("verb")) && ofList
                ? List.of(new Statement.Position(text(found, "text"), has(found.group("end"), "first|top")))
                : List.of();
    }

    private List<Statement> count(Matcher found) {
        String noun = found.group("noun");
        Name place = place(found.group("place"), Name.LIST);
        boolean holdsRows = List.of(Kind.ANY, Kind.LIST, Kind.SCREEN, Kind.TAB).contains(place.kind());
        return affirms(found.group("verb")) && holdsRows && noun.matches("\\p{L}{3,}")
                ? List.of(new Statement.Count(place, noun, NameReader.range(found.group("range"))))
                : List.of();
    }

    private List<Statement> presence(Matcher found) {
        String subject = found.group("subject");
        String verb = found.group("verb");
        String parts = subject.replaceFirst("(?i)^(?:both|neither) ", "");
        List<Name> texts = names.names(parts);
        boolean neither = has(subject, "neither");
        boolean wanted = affirms(verb) != neither;
        // "Removed" alone is about the data, of which one screen tells nothing.
        boolean vague = has(verb, "removed") && found.group("place") == null;
        // "The error is shown" describes a text; "Error is shown" and "the Save button is shown" name one.
        boolean described = texts.stream()
                .anyMatch(text -> !text.quoted()
                        && (text.words().isEmpty()
                                || Character.isLowerCase(text.words().codePointAt(0))));
        if (vague || described || has(subject, "or") || has(subject, "nor") != neither || (neither && !affirms(verb))) {
            return List.of();
        }
        Name place = place(found.group("place"), Name.SCREEN);
        Relation relation = has(verb, "listed") ? Relation.LISTS : Relation.CONTAINS;
        return texts(found, place, relation, texts, wanted);
    }

    private List<Statement> content(Matcher found) {
        String verb = found.group("verb");
        String listed = found.group("texts");
        boolean neither = has(listed, "neither");
        boolean denied = !affirms(verb);
        // "Does not show A and B" and "shows A or B" leave open which.
        if (denied ? neither || has(listed, "and") : has(listed, "or") || has(listed, "nor") != neither) {
            return List.of();
        }
        Relation relation = has(verb, "contains?|includes?")
                ? Relation.CONTAINS
                : has(verb, "lists?")
                        ? Relation.LISTS
                        : has(verb, "is|are|be|stays?|remains?|equals?") ? Relation.IS : Relation.SHOWS;
        List<Name> texts = names.literals(listed.replaceFirst("(?i)^(?:both|neither) ", ""));
        return texts(found, names.name(found.group("subject")), relation, texts, !denied && !neither);
    }

    private static List<Statement> texts(
            Matcher found, Name place, Relation relation, List<Name> texts, boolean wanted) {
        boolean lasting = LASTING.matcher(found.group()).find();
        return texts.stream()
                .<Statement>map(text -> new Statement.HasText(place, relation, text, wanted, lasting))
                .toList();
    }

    private Name place(@Nullable String phrase, Name otherwise) {
        if (phrase == null) {
            return otherwise;
        }
        Name name = names.name(phrase.replaceFirst("(?i)^(?:in|on|inside|from|next to|beside) ", ""));
        return has(phrase, "next to|beside") ? new Name(name.words(), name.quoted(), Kind.ROW) : name;
    }

    private String text(Matcher found, String group) {
        return names.name(found.group(group)).words();
    }

    private static boolean affirms(String words) {
        return NEGATION.matcher(words).results().count() % 2 == 0;
    }

    private static boolean has(String phrase, String words) {
        return Words.plain(phrase).matches("(?:.* )?(?:" + words + ")(?: .*)?");
    }
}
