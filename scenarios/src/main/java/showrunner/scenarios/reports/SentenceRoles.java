package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import showrunner.language.syntax.Clause;
import showrunner.language.syntax.Clauses;
import showrunner.language.syntax.Lexicon;
import showrunner.language.syntax.Link;
import showrunner.language.syntax.Phrase;
import showrunner.language.syntax.Predication;
import showrunner.language.syntax.VerbKind;
import showrunner.language.syntax.Verbs;
import showrunner.language.words.Cues;
import showrunner.language.words.Cues.Cue;
import showrunner.language.words.WordList;
import showrunner.scenarios.reports.Sentence.Role;

/** Tells what a sentence is for, and parts what is done from what came of it. Thread-safe. */
final class SentenceRoles {
    private static final Pattern LINK_AT_END =
            Pattern.compile("(?i)(?:[-=–—>→⇒,;:]| |\\b(?:and|but|then|so|now)\\b){1,20}$");
    private static final Pattern REMARK_AT_END = Pattern.compile("\\(([^()]{8,300})\\)\\.?$");
    private static final Set<String> PERCEIVING = Set.of("get", "have", "be", "lose", "receive");
    private static final Pattern RUN_ON =
            Pattern.compile("(?i)(?:,| -) (?:it|he|she|they|the|this|there|which|nothing|i get)\\b");
    private static final int LONGEST = 1_000;

    /** A condition of more words has most likely run on into the statement. */
    private static final int LONGEST_CONDITION = 22;

    private final Lexicon lexicon = new Lexicon();
    private final Clauses clauses = new Clauses(lexicon);
    private final Cues cues;

    SentenceRoles() {
        WordList lists = new WordList(SentenceRoles.class, "cues.txt");
        cues = new Cues(lists, lists.names());
    }

    /** The names of the lists that the text has a phrase of, outside its quotations and brackets. */
    Set<String> cues(String text) {
        List<Cue> found = cues.in(Cues.words(Sentences.masked(text)));
        Set<String> names = new HashSet<>();
        found.forEach(cue -> names.add(cue.list()));
        boolean someoneActs = found.stream()
                .anyMatch(deed -> deed.list().equals("deed")
                        && deed.start() <= 4
                        && found.stream()
                                .anyMatch(who -> who.list().equals("person")
                                        && (who.start() == deed.start() - 1
                                                || (who.start() == deed.start() - 2 && who.start() > 0))));
        if (someoneActs) {
            names.add("event");
        }
        return names;
    }

    Sentence of(String sentence) {
        String text = sentence.substring(0, Math.min(sentence.length(), LONGEST));
        Set<String> found = cues(text);
        List<Clause> all = clauses.of(text).stream().flatMap(List::stream).toList();
        Clause main =
                all.stream().filter(clause -> !isOpening(clause)).findFirst().orElse(null);
        Predication said = main == null ? null : main.predication();
        boolean leadsToStatement = said != null
                && said.form() == Verbs.Form.GERUND
                && !said.personal()
                && all.stream().anyMatch(clause -> clause.link() != Link.ARROW && states(clause));
        if (main != null
                && said != null
                && isDeed(main)
                && !leadsToStatement
                && !found.contains("mishap")
                && !isAdjective(said)) {
            return told(sentence, said.personal() ? Role.NARRATIVE : Role.INSTRUCTION, all, all.indexOf(main), found);
        }
        if (said != null && said.kind() == VerbKind.OBSERVE) {
            return observed(sentence, all, found);
        }
        // "Alice: send a message" and "Chat with someone, then hang up" start with no verb that is known.
        int later = IntStream.range(0, all.size())
                .filter(at -> commands(all.get(at)))
                .findFirst()
                .orElse(0);
        if (later > 0
                && ((all.get(later).link() != Link.AND
                                && (all.get(later).is(VerbKind.TOUCH)
                                        || all.get(later).is(VerbKind.TYPE)))
                        || (!found.contains("subject")
                                && all.subList(0, later).stream().noneMatch(this::states)))) {
            boolean personal =
                    Objects.requireNonNull(all.get(later).predication()).personal();
            return told(sentence, personal ? Role.NARRATIVE : Role.INSTRUCTION, all, later, found);
        }
        List<Clause> conditions = conditions(all);
        if (!conditions.isEmpty() && Cues.words(span(conditions)).size() <= LONGEST_CONDITION) {
            return new Sentence(
                    sentence, Role.CONDITIONAL, List.of(span(conditions)), sentence, found, kinds(conditions));
        }
        if (found.contains("event") && !found.contains("failure") && !found.contains("expectation")) {
            return new Sentence(sentence, Role.EVENT, List.of(sentence), "", found, Set.of());
        }
        boolean states = !found.contains("prohibition")
                && (found.contains("subject")
                        || found.contains("failure")
                        || said != null
                        || all.stream().anyMatch(this::states));
        return states
                ? new Sentence(sentence, Role.STATEMENT, List.of(), sentence, found, Set.of())
                : new Sentence(sentence, Role.FRAGMENT, List.of(sentence), "", found, Set.of());
    }

    /** "Look at the list" and "See the list, then tap a row" are steps; "See that the list is empty" is a result. */
    private Sentence observed(String sentence, List<Clause> all, Set<String> found) {
        boolean goesOn = all.stream()
                .anyMatch(clause -> commands(clause) && (clause.link() == Link.THEN || clause.is(VerbKind.TOUCH)));
        boolean looks = found.contains("look")
                && !found.contains("failure")
                && !found.contains("check")
                && !found.contains("expectation")
                && all.stream().noneMatch(this::states);
        return goesOn || looks
                ? new Sentence(sentence, Role.INSTRUCTION, List.of(sentence), "", found, kinds(all))
                : new Sentence(sentence, Role.OBSERVATION, List.of(), sentence, found, Set.of());
    }

    /** What stands before the main clause: "In the menu,", "When it has loaded,". */
    private boolean isOpening(Clause clause) {
        Phrase phrase = lexicon.after("lead-in", clause.phrase());
        boolean places = lexicon.is("preposition", phrase.word(0)) || lexicon.is("beside", phrase.word(0));
        Predication said = clause.predication();
        if (said != null) {
            return clause.link().isSubordinate() || (said.lemma().equals("use") && said.form() == Verbs.Form.GERUND);
        }
        boolean sharesObject = phrase.size() == 1
                && lexicon.verbs()
                        .at(phrase, 0)
                        .filter(use -> use.form() == Verbs.Form.PAST)
                        .isPresent();
        return clause.link().isSubordinate() || sharesObject || (places && !states(clause));
    }

    private static boolean isDeed(Clause clause) {
        Predication said = clause.predication();
        return said != null
                && said.kind() != VerbKind.OBSERVE
                && clause.link() != Link.ASIDE
                && !(said.personal() && PERCEIVING.contains(said.lemma()));
    }

    private static boolean commands(Clause clause) {
        Predication said = clause.predication();
        return said != null
                && isDeed(clause)
                && !clause.link().isSubordinate()
                && (said.isImperative() || said.personal());
    }

    /** "Tapping Save crashes the app". */
    private static boolean isGerund(Clause clause) {
        Predication said = clause.predication();
        return said != null
                && said.form() == Verbs.Form.GERUND
                && !said.personal()
                && !said.lemma().equals("use");
    }

    private boolean states(Clause clause) {
        Phrase phrase = clause.phrase();
        int verb = phrase.find(at -> at > 0 && !phrase.isLabel(at) && isInflected(phrase, at));
        return lexicon.finiteVerb(phrase) < phrase.size() || (clause.predication() == null && verb < phrase.size());
    }

    /** "Dialog dismissed", "Screen rotates to the left". */
    private boolean isInflected(Phrase phrase, int at) {
        boolean closes = at == phrase.size() - 1 || lexicon.is("preposition", phrase.word(at + 1));
        boolean takesObject = lexicon.is("determiner", phrase.word(at + 1));
        return !lexicon.is("determiner", phrase.word(at - 1))
                && ((phrase.word(at).endsWith("ed")
                                && closes
                                && at <= 3
                                && !phrase.word(at).endsWith("eed"))
                        || (takesObject
                                && lexicon.verbs()
                                        .at(phrase, at)
                                        .filter(use -> use.form() == Verbs.Form.THIRD_PERSON)
                                        .isPresent()));
    }

    private Sentence told(String sentence, Role role, List<Clause> all, int main, Set<String> found) {
        int cut = all.size();
        for (int at = all.size() - 1; at > main && !(commands(all.get(at)) && !isResult(all.get(at))); at--) {
            cut = isResult(all.get(at)) ? at : cut;
        }
        // The clauses of an overlong sentence cover only its start.
        String source = all.get(0).phrase().source() + sentence.substring(Math.min(sentence.length(), LONGEST));
        int end = cut < all.size() ? start(all.get(cut)) : source.length();
        String result = source.substring(end);
        Matcher remark = REMARK_AT_END.matcher(source);
        if (result.isEmpty() && source.contains(")") && remark.find() && isResult(remark.group(1))) {
            end = remark.start();
            result = remark.group(1);
        }
        List<String> deeds = new ArrayList<>();
        int from = 0;
        for (Clause clause : all.subList(main + 1, cut)) {
            if (clause.link() == Link.ARROW && !clause.elliptical() && isDeed(clause)) {
                deeds.add(withoutLink(source.substring(from, start(clause))));
                from = start(clause);
            }
        }
        String last = source.substring(from, Math.max(from, end));
        deeds.add(result.isEmpty() ? last : withoutLink(last));
        deeds.removeIf(String::isBlank);
        return new Sentence(sentence, role, deeds, result.strip(), found, kinds(all.subList(0, cut)));
    }

    private boolean isResult(Clause clause) {
        if (clause.elliptical()) {
            return clause.phrase().has(lexicon.set("outcome"))
                    && clause.phrase().source().endsWith("!");
        }
        if (clause.link().isSubordinate() || clause.link() == Link.OR) {
            return false;
        }
        Predication said = clause.predication();
        if (said != null) {
            return !isDeed(clause)
                    && !said.object().isEmpty()
                    && !(cues(clause.phrase().written()).contains("look") && !states(clause));
        }
        Phrase phrase = clause.phrase();
        boolean forbids = Set.of("don't", "dont", "do", "not", "never").contains(phrase.word(0));
        return !forbids
                && !Set.of("which", "where", "eg").contains(phrase.word(0))
                && (states(clause) || phrase.has(lexicon.set("outcome")));
    }

    /** "(the call is unmuted now)", but not "(it is at the top)". */
    private boolean isResult(String remark) {
        Set<String> found = cues(remark);
        boolean telling = (found.contains("expectation") && Cues.words(remark).size() <= 10)
                || remark.contains("crash")
                || remark.endsWith(" now")
                || remark.startsWith("nothing");
        return telling && !found.contains("chatter") && of(remark).role() == Role.STATEMENT;
    }

    /** The first run of clauses that tell on what deed the statement holds. */
    private List<Clause> conditions(List<Clause> all) {
        List<Clause> run = new ArrayList<>();
        for (Clause clause : all) {
            boolean opens = (clause.link() == Link.AFTER && !isDoneByApp(clause.predication()))
                    || (isGerund(clause) && (clause.link() != Link.AND || all.indexOf(clause) == 1));
            if (isDeed(clause)
                    && (run.isEmpty() ? opens : !clause.link().isSubordinate() || clause.link() == Link.BY)) {
                run.add(clause);
            } else if (!run.isEmpty()) {
                break;
            }
        }
        return run;
    }

    /** "Deleted notes don't go to the bin". */
    private boolean isAdjective(Predication said) {
        return isDoneByApp(said) && said.object().upTo(4).has(lexicon.set("negation"));
    }

    /** "While the feed was updated", but not "when Save is tapped". */
    private static boolean isDoneByApp(@Nullable Predication said) {
        return said != null
                && said.form() == Verbs.Form.PAST
                && !said.personal()
                && !said.kind().isGesture();
    }

    /** Up to the end of the last object, since the statement may run on with no comma. */
    private static String span(List<Clause> run) {
        Clause last = run.get(run.size() - 1);
        Predication said = Objects.requireNonNull(last.predication());
        boolean passive = said.form() == Verbs.Form.PAST && !said.personal();
        Phrase ending = passive || said.object().isEmpty() ? last.phrase() : said.object();
        int start = start(run.get(0));
        String span = last.phrase()
                .source()
                .substring(
                        start,
                        Math.max(start + 1, ending.token(ending.size() - 1).end()));
        Matcher runOn = RUN_ON.matcher(Sentences.masked(span));
        return runOn.find() && runOn.start() > 0 ? span.substring(0, runOn.start()) : span;
    }

    private static int start(Clause clause) {
        return clause.phrase().token(0).start();
    }

    private static String withoutLink(String text) {
        return LINK_AT_END.matcher(text).replaceFirst("").strip();
    }

    private static Set<VerbKind> kinds(List<Clause> run) {
        Set<VerbKind> kinds = EnumSet.noneOf(VerbKind.class);
        run.stream()
                .filter(SentenceRoles::isDeed)
                .forEach(clause ->
                        kinds.add(Objects.requireNonNull(clause.predication()).kind()));
        return kinds;
    }
}
