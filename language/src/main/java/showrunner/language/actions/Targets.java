package showrunner.language.actions;

import java.util.Optional;
import java.util.Set;
import showrunner.language.syntax.Lexicon;
import showrunner.language.syntax.Phrase;

/** Finds the name of a control, and the place that holds it, in what follows a verb. */
final class Targets {
    private static final Set<String> LEADING = Set.of(
            "on", "to", "into", "onto", "in", "at", "upon", "over", "through", "inside", "for", "from", "of", ":", "-");
    private static final Set<String> REMARKS = Set.of(
            "that", "which", "who", "where", "you", "i", "you've", "until", "till", "eg", "like", "such", ",", ":", "-",
            "but");

    private final Lexicon lexicon;

    Targets(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    Target in(Phrase object) {
        Phrase phrase = bare(object);
        int naming = phrase.find(at -> lexicon.lengthAt("naming", phrase, at) > 0
                && phrase.isLabel(at + lexicon.lengthAt("naming", phrase, at)));
        if (naming > 0 && naming < phrase.size() && naming <= scopeStart(phrase)) {
            return in(phrase.from(naming + lexicon.lengthAt("naming", phrase, naming)));
        }
        Phrase told = phrase.upTo(phrase.find(at -> at > 0
                && REMARKS.contains(phrase.word(at))
                && !phrase.isLabel(at)
                && !lexicon.is("within", phrase.word(at - 1))));
        int split = scopeStart(told);
        Phrase head = lexicon.withoutAdverbs(told.upTo(split));
        String scope = scope(told.from(split + Math.max(1, lexicon.lengthAt("beside", told, split))));
        if (head.firstQuote().isPresent() && scope.isEmpty() && lexicon.is("ordinal", head.word(0))) {
            scope = head.word(0);
        }
        boolean exemplified = !head.isLabel(0)
                && head.firstQuote().isEmpty()
                && split == told.size()
                && Set.of("eg", "like", "such", ",", ":").contains(phrase.word(split));
        Optional<String> quoted = (exemplified ? phrase : head).firstQuote();
        return new Target(quoted.orElseGet(() -> name(head.isEmpty() ? told.upTo(split) : head)), scope);
    }

    /** As {@link #in}, but "A, B and C" stays whole: what follows its comma is no remark. */
    Target listIn(Phrase object) {
        Phrase phrase = bare(object);
        int comma = phrase.find(Set.of(","));
        Phrase rest = phrase.from(comma + 1);
        Target first = in(phrase.upTo(comma));
        boolean list = !rest.isEmpty()
                && phrase.firstQuote().isEmpty()
                && first.scope().isEmpty()
                && !REMARKS.contains(rest.word(0))
                && (rest.isLabel(0) ? phrase.isLabel(0) : rest.has("and") && !lexicon.is("preposition", rest.word(0)));
        if (!list) {
            return in(object);
        }
        Target others = listIn(rest.word(0).equals("and") ? rest.from(1) : rest);
        return new Target(first.name() + ", " + others.name(), others.scope());
    }

    /** The name of a place, or empty where it only says where on the screen to look. */
    String scope(Phrase place) {
        Phrase phrase = bare(place);
        if (phrase.isEmpty() || lexicon.after("position", phrase).isEmpty()) {
            return "";
        }
        return phrase.firstQuote()
                .orElseGet(() -> lexicon.withoutAdverbs(phrase).text());
    }

    /** Without the prepositions and articles in front. A capital makes them part of a label: "On hold". */
    Phrase bare(Phrase object) {
        Phrase phrase = object;
        while (phrase.size() > 1) {
            boolean label = phrase.isLabel(0)
                    && phrase.token(0).start() > 0
                    && !phrase.token(0).text().equals("The");
            int length = label ? 0 : LEADING.contains(phrase.word(0)) ? 1 : lexicon.lengthAt("article", phrase, 0);
            if (length == 0 || length == phrase.size()) {
                break;
            }
            phrase = phrase.from(length);
        }
        return phrase;
    }

    private int scopeStart(Phrase phrase) {
        return phrase.find(at -> at > 0 && at + 1 < phrase.size() && !phrase.isLabel(at) && startsScope(phrase, at));
    }

    private boolean startsScope(Phrase phrase, int at) {
        String word = phrase.word(at);
        if (lexicon.lengthAt("beside", phrase, at) > 0
                || (lexicon.is("means", word) && (at > 1 || !phrase.isLabel(0)))) {
            return true;
        }
        if (!lexicon.is("within", word)) {
            return word.equals("to") && at > 1 && Set.of("button", "icon").contains(phrase.word(at - 1));
        }
        Phrase place = phrase.from(at + 1);
        if (phrase.isQuote(at - 1) || place.isQuote(0) || lexicon.is("widget", phrase.word(at - 1))) {
            return true;
        }
        boolean startsWithVerb = lexicon.verbs().at(phrase, 0).isPresent();
        if (lexicon.verbs().at(phrase, 0).filter(use -> use.length() > at).isPresent()) {
            return false;
        }
        if (lexicon.is("determiner", place.word(0)) && !place.word(0).equals("all")) {
            return true;
        }
        if (!phrase.isLabel(0)) {
            return !word.equals("of") && !word.equals("as") && !(startsWithVerb && at == 1 && !word.equals("on"));
        }
        // What looks like a label keeps its prepositions ("Open in browser", "Terms of service") unless a place
        // follows.
        boolean row = startsWithVerb
                && at == 1
                && place.isLabel(0)
                && Set.of("on", "for", "of").contains(word);
        return row
                || lexicon.is("place", place.lastWord()) && !(startsWithVerb && at == 1 && place.size() > 1)
                || lexicon.after("position", place).isEmpty();
    }

    private String name(Phrase head) {
        if (lexicon.is("pronoun", head.words())) {
            return "";
        }
        Phrase name = lexicon.before("widget", head);
        if (name.size() > 1
                && name.isLabel(0)
                && !name.isLabel(name.size() - 1)
                && Set.of("tab", "screen", "page", "section").contains(name.lastWord())
                && !name.word(0).equals("new")) {
            name = name.upTo(name.size() - 1);
        }
        boolean widgetIsName = name.isEmpty()
                || lexicon.is("ordinal", name.words())
                || (head.isLabel(head.size() - 1) && !head.lastWord().equals("button"));
        return (widgetIsName ? head : name).text();
    }
}
