package showrunner.language.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.language.syntax.Lexicon;
import showrunner.language.syntax.Phrase;
import showrunner.language.syntax.Predication;
import showrunner.language.syntax.VerbKind;

/** Reads the clauses that put text in a field. */
final class TypingClauses {
    private static final Set<String> INTO =
            Set.of("in", "into", "on", "onto", "at", "as", "for", "to", "under", "inside");
    private static final Set<String> EXAMPLE = Set.of("eg", "like", "example", "say", "instance", "ex");
    private static final Pattern LITERAL =
            Pattern.compile("[-+$€£]?\\d[\\d.,:/-]*%?|\\S*(?:://|@|\\w\\.\\w|\\$\\{)\\S*");

    private final Lexicon lexicon;
    private final Targets targets;
    private final DescribedValues described = new DescribedValues();

    TypingClauses(Lexicon lexicon, Targets targets) {
        this.lexicon = lexicon;
        this.targets = targets;
    }

    /** "Type A into B", "Enter the name A", "Enter a name". */
    ActionDraft type(Predication said) {
        Phrase object = lexicon.withoutAdverbs(said.object());
        int into = object.find(at -> leadsToField(object, at));
        Phrase what = object.upTo(into);
        Phrase where = object.from(into + 1);
        ActionDraft input = new ActionDraft(ActionKind.INPUT, said);
        if (what.isEmpty() && where.size() > 1 && where.isQuote(where.size() - 1)) {
            return input.on(targets.in(where.upTo(where.size() - 1)))
                    .value(where.token(where.size() - 1).text());
        }
        boolean isField = where.isEmpty()
                && what.size() > 1
                && Set.of("field", "fields", "box", "bar").contains(what.lastWord());
        if (isField) {
            return input.on(targets.in(what));
        }
        input.value(value(what, !where.isEmpty()).or(() -> example(object)).orElse(null));
        Target field = targets.in(where);
        return field.name().isEmpty() ? input.on(fieldIn(what)) : input.on(field);
    }

    /** "Fill in width 20, height 30": each part is a field and then its value. */
    Optional<List<ActionDraft>> pairs(Predication said) {
        List<ActionDraft> drafts = new ArrayList<>();
        Phrase rest = said.object();
        while (!rest.isEmpty()) {
            int comma = rest.find(Set.of(","));
            Phrase part = targets.bare(rest.upTo(comma));
            int last = part.size() - 1;
            Phrase field = part.upTo(last);
            boolean valued = last > 0
                    && (part.isQuote(last) || LITERAL.matcher(part.word(last)).matches());
            boolean several = comma < rest.size() || !drafts.isEmpty();
            if (!valued
                    || field.size() > 2
                    || !field.words().matches("[\\p{L} ]+")
                    || field.has(lexicon.set("preposition"))
                    || field.has(lexicon.set("anything"))
                    || (said.kind() != VerbKind.FILL && (field.isLabel(0) || !several && part.isQuote(last)))) {
                return Optional.empty();
            }
            drafts.add(new ActionDraft(ActionKind.INPUT, said)
                    .on(targets.in(field))
                    .value(part.token(last).text()));
            rest = rest.from(comma + 1);
        }
        return drafts.isEmpty() ? Optional.empty() : Optional.of(drafts);
    }

    /** "Fill in A",  "Fill A with B". */
    ActionDraft fill(Predication said) {
        Phrase object = said.object();
        int with = object.find(Set.of("with"));
        if (with == object.size()
                && (object.from(1).has(INTO)
                        || LITERAL.matcher(object.lastWord()).matches()
                        || (object.size() > 1
                                && object.isQuote(object.size() - 1)
                                && !lexicon.is("determiner", object.word(object.size() - 2))))) {
            return type(said);
        }
        return new ActionDraft(ActionKind.INPUT, said)
                .on(targets.in(object.upTo(with)))
                .value(value(object.from(with + 1), true)
                        .or(() -> example(object))
                        .orElse(null));
    }

    /** "Search for A", "Search the list for A". */
    ActionDraft search(Predication said) {
        Phrase object = lexicon.withoutAdverbs(said.object());
        if (object.isEmpty()) {
            return new ActionDraft(ActionKind.TAP, said).on("search");
        }
        Phrase sought = object.has(Set.of("for", "with")) && !object.isQuote(0)
                ? object.from(object.find(Set.of("for", "with")) + 1)
                : object;
        int place = sought.find(Set.of("in", "on", "using"));
        String value = value(sought.upTo(place), true).or(() -> example(sought)).orElse(null);
        return new ActionDraft(ActionKind.INPUT, said)
                .on("search")
                .in(targets.scope(sought.from(place + 1)))
                .value(value);
    }

    /** "Log in as A with the password B": the fields, then the button. */
    List<ActionDraft> logIn(Predication said) {
        Phrase object = said.object();
        List<ActionDraft> drafts = new ArrayList<>();
        for (int at = 0; at < object.size(); at++) {
            String before = object.word(at - 1);
            boolean named = lexicon.is("field", before)
                    && !Set.of("and", ",").contains(object.word(at))
                    && !lexicon.is("field", object.word(at));
            if (object.isQuote(at)
                    || LITERAL.matcher(object.word(at)).matches()
                    || named
                    || (before.equals("as")
                            && !lexicon.is("determiner", object.word(at))
                            && !lexicon.is("field", object.word(at)))) {
                boolean secret = !drafts.isEmpty()
                        || object.token(at).text().toLowerCase(Locale.ROOT).contains("password");
                String field = named ? before : secret ? "password" : "username";
                drafts.add(new ActionDraft(ActionKind.INPUT, said.withLemma("type"))
                        .on(field)
                        .value(object.token(at).text()));
            }
        }
        drafts.add(new ActionDraft(ActionKind.TAP, said).on(said.lemma().startsWith("sign") ? "sign in" : "log in"));
        return drafts;
    }

    /**
     * The literal text that a phrase gives, if it gives one.
     *
     * @param isValue whether the sentence leaves no doubt that the phrase is what is typed, not the field
     */
    Optional<String> value(Phrase what, boolean isValue) {
        if (what.isEmpty() || what.firstQuote().isPresent()) {
            return what.firstQuote();
        }
        Optional<String> literal =
                what.size() == 1 && what.isLabel(0) && what.token(0).start() > 0
                        ? Optional.empty()
                        : described.literal(what.words());
        if (literal.isPresent()) {
            return literal;
        }
        int token = what.find(at -> LITERAL.matcher(what.word(at)).matches());
        boolean article = lexicon.lengthAt("article", what, 0) > 0 || lexicon.is("determiner", what.word(0));
        boolean names = lexicon.is("field", what.lastWord())
                || what.has(lexicon.set("anything"))
                || lexicon.is("pronoun", what.words());
        if (token < what.size() && (token == 0 || article || what.has(lexicon.set("field")))) {
            return Optional.of(what.token(token).text());
        }
        if (what.size() > 1 && what.isLabel(what.size() - 1) && !names) {
            int field =
                    what.find(at -> lexicon.is("field", what.word(at)) && !what.isLabel(at) && what.isLabel(at + 1));
            if (field < what.size()) {
                return Optional.of(what.from(field + 1).text());
            }
        }
        return article || (names && !(isValue && what.isLabel(0))) ? Optional.empty() : Optional.of(what.text());
    }

    /** The value in "any amount (e.g. 100)" and "a word such as 'cat'". */
    Optional<String> example(Phrase object) {
        Stream<Phrase> asides = object.tokens().stream()
                .filter(token -> !token.aside().isEmpty())
                .map(token -> Phrase.of(token.aside()));
        return Stream.concat(Stream.of(object), asides)
                .map(phrase -> phrase == object || phrase.has(EXAMPLE)
                        ? phrase.from(phrase.find(EXAMPLE) + 1)
                        : phrase.size() == 1
                                        && (phrase.isQuote(0)
                                                || LITERAL.matcher(phrase.word(0))
                                                        .matches())
                                ? phrase
                                : phrase.upTo(0))
                .map(phrase -> phrase.from(phrase.find(at -> !Set.of(",", ":").contains(phrase.word(at)))))
                .filter(phrase -> !phrase.isEmpty() && !lexicon.is("determiner", phrase.word(0)))
                .map(phrase -> phrase.token(0).text())
                .findFirst();
    }

    private boolean leadsToField(Phrase object, int at) {
        if (object.word(at).equals("to")) {
            return object.isQuote(at - 1)
                    || lexicon.is("field", object.lastWord())
                    || lexicon.is("widget", object.lastWord());
        }
        return INTO.contains(object.word(at))
                && !EXAMPLE.contains(object.word(at + 1))
                && !object.word(at - 1).equals("such");
    }

    /** The words of "the name 'Bob'" or "a new password" that name the field. */
    private String fieldIn(Phrase what) {
        Phrase phrase = targets.bare(what);
        Phrase head = phrase.upTo(phrase.find(at -> phrase.isQuote(at)
                || LITERAL.matcher(phrase.word(at)).matches()
                || Set.of("with", "containing", "eg", "like", "such", ",", ":").contains(phrase.word(at))));
        int field = head.find(at -> lexicon.is("field", head.word(at)) && !lexicon.is("field", head.word(at + 1)));
        if (field < head.size() && !Character.isDigit(head.word(0).charAt(0))) {
            return targets.in(head.word(field + 1).equals("of") ? head : head.upTo(field + 1))
                    .name();
        }
        boolean isText = head.size() == what.size() && phrase.size() == what.size();
        return isText
                        || head.has(lexicon.set("anything"))
                        || described.literal(what.words()).isPresent()
                ? ""
                : targets.in(head).name();
    }
}
