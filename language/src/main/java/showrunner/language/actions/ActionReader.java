package showrunner.language.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.language.Embedder;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.Words;
import showrunner.language.syntax.Clause;
import showrunner.language.syntax.Clauses;
import showrunner.language.syntax.Lexicon;
import showrunner.language.syntax.Link;
import showrunner.language.syntax.Phrase;
import showrunner.language.syntax.Predication;
import showrunner.language.syntax.TimeOrder;
import showrunner.language.syntax.VerbKind;

/** Reads a whole step: its clauses in the order they happen, each with what it takes from its neighbours. */
public final class ActionReader {
    private static final Set<String> SHARE_OBJECT = Set.of(
            "open",
            "close",
            "exit",
            "quit",
            "leave",
            "kill",
            "stop",
            "force stop",
            "force close",
            "select",
            "copy",
            "edit",
            "create",
            "minimize",
            "minimise",
            "enable",
            "disable",
            "turn on",
            "turn off",
            "check",
            "uncheck",
            "lock");
    private static final Set<String> PLACING =
            Set.of("in", "on", "from", "under", "inside", "within", "for", "next", "at");

    /** "Notice the total" and "Leave it as it is" are understood, and are no action. */
    private static final Set<VerbKind> ASK_FOR_NOTHING = Set.of(VerbKind.OBSERVE, VerbKind.LEAVE, VerbKind.WAIT);

    private static final String MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
    private static final Pattern DATE_OR_TIME =
            Pattern.compile("(?<= )(?:(?:" + MONTH + " \\d\\d?(?:st|nd|rd|th)?|\\d\\d?(?:st|nd|rd|th)? " + MONTH
                    + "),? \\d{4}|\\d\\d?(?::\\d\\d)? ?[AaPp][Mm])\\b");

    private final Lexicon lexicon = new Lexicon();
    private final Clauses clauses = new Clauses(lexicon);
    private final TimeOrder order = new TimeOrder(lexicon);
    private final Targets targets = new Targets(lexicon);
    private final ClauseActions actions;

    public ActionReader(Embedder embedder) {
        actions = new ClauseActions(lexicon, targets, embedder);
    }

    /** @param ofDevice whether a clause may be about the device's own settings */
    public List<StepAction> read(String step, boolean ofDevice) {
        List<ActionDraft> drafts = new ArrayList<>();
        Phrase mentioned = Phrase.of("");
        for (List<Clause> sentence : clauses.of(withDatesQuoted(step))) {
            List<Clause> ordered = order.of(sentence);
            String place = "";
            for (int i = 0; i < ordered.size(); i++) {
                Clause clause = ordered.get(i);
                Predication said = clause.predication();
                if (said == null) {
                    Phrase phrase = lexicon.after("lead-in", clause.phrase());
                    place = PLACING.contains(phrase.word(0)) ? targets.scope(phrase.from(1)) : place;
                    continue;
                }
                if (clause.link() == Link.BY && sentence.get(0).predication() != null) {
                    mentioned = Objects.requireNonNull(sentence.get(0).predication())
                            .object();
                }
                Counts.Repeated repeated = Counts.in(object(said, ordered.subList(i + 1, ordered.size()), mentioned));
                List<ActionDraft> found =
                        ofDevice ? actions.of(said.with(repeated.rest())) : actions.inApp(said.with(repeated.rest()));
                for (ActionDraft draft : found) {
                    placed(draft.times(repeated.times()).from(clause.phrase().written()), place);
                    if (clause.elliptical() && !drafts.isEmpty()) {
                        inherit(drafts.get(drafts.size() - 1), draft, clause);
                    }
                    drafts.add(draft);
                }
                boolean isText = said.kind() == VerbKind.TYPE && !said.lemma().equals("put");
                mentioned = repeated.rest().isEmpty() || isText ? mentioned : repeated.rest();
                place = "";
            }
        }
        return Sequels.joined(drafts.stream().map(ActionDraft::build).toList());
    }

    /** The clauses that give an order in which no action was found, as they are written. */
    public List<String> unread(String step) {
        return clauses.of(withDatesQuoted(step)).stream()
                .flatMap(sentence -> order.of(sentence).stream())
                .filter(clause -> !clause.link().isSubordinate() && isUnread(clause.predication()))
                .map(clause -> clause.phrase().written())
                .toList();
    }

    /** What one has, such as second thoughts, is not done on a screen. */
    private boolean isUnread(@Nullable Predication said) {
        return said != null
                && said.isImperative()
                && !ASK_FOR_NOTHING.contains(said.kind())
                && !said.lemma().equals("have")
                && !said.object().isEmpty()
                && leavesOrderOpen(said);
    }

    /** With no action at all, or like "Change the theme to another one" with only the tap that opens the choice. */
    private boolean leavesOrderOpen(Predication said) {
        List<StepAction> found =
                actions.of(said).stream().map(ActionDraft::build).toList();
        if (found.isEmpty()) {
            return true;
        }
        int to = said.object().find(Set.of("to"));
        return said.kind() == VerbKind.SET
                && to > 0
                && to < said.object().size() - 1
                && found.size() == 1
                && found.get(0).verb() == ActionKind.TAP
                && found.get(0).polarity() == Polarity.NONE
                && !Words.holds(found.get(0).target(), said.object().lastWord());
    }

    /** A date or a time is one value, whatever spaces and commas it has. */
    private static String withDatesQuoted(String step) {
        List<MatchResult> quotations = Words.quotations(step);
        return DATE_OR_TIME
                .matcher(step)
                .replaceAll(found -> quotations.stream()
                                .anyMatch(quoted -> quoted.start() < found.start() && found.start() < quoted.end())
                        ? "$0"
                        : "\"$0\"");
    }

    /** Its own object; the next verb's in "Select and delete the note"; or what "it" stands for. */
    private Phrase object(Predication said, List<Clause> later, Phrase mentioned) {
        Phrase object = said.object();
        Predication next = later.isEmpty()
                        || !Set.of(Link.AND, Link.THEN).contains(later.get(0).link())
                ? null
                : later.get(0).predication();
        if (object.isEmpty()
                && next != null
                && SHARE_OBJECT.contains(said.lemma())
                && next.kind() != VerbKind.TOUCH
                && next.kind() != VerbKind.RETURN) {
            return next.object();
        }
        int at = Set.of("on", "to").contains(object.word(0)) ? 1 : 0;
        boolean refersBack = Set.of("it", "them").contains(object.word(at))
                && !Set.of("name", "give").contains(said.lemma());
        boolean reopens = object.isEmpty()
                && (said.kind() == VerbKind.LAUNCH || said.lemma().endsWith("open"));
        if (mentioned.isEmpty() || !(refersBack || reopens)) {
            return object;
        }
        int end = mentioned.find(index -> index > 0
                && (lexicon.is("preposition", mentioned.word(index))
                        || Set.of("off", "away").contains(mentioned.word(index))));
        int quote = mentioned.find(mentioned::isQuote);
        Phrase thing = quote < end ? mentioned.from(quote).upTo(1) : mentioned.upTo(end);
        return (Set.of("to", "on").contains(thing.word(0)) ? thing.from(1) : thing).plus(object.from(at + 1));
    }

    /** "In the Title field, type A" names the field; "In Settings, tap A" names the place. */
    private void placed(ActionDraft draft, String place) {
        StepAction action = draft.build();
        if (place.isEmpty() || !action.scope().isEmpty()) {
            return;
        }
        if (action.verb() == ActionKind.INPUT && action.target().isEmpty()) {
            draft.on(targets.in(Phrase.of(place)).name());
        } else {
            draft.in(place);
        }
    }

    /** "Enable A > B" switches B; "Type 'x' into the A and B fields" types it twice. */
    private static void inherit(ActionDraft earlier, ActionDraft draft, Clause clause) {
        StepAction before = earlier.build();
        if (clause.link() == Link.ARROW && before.verb() == ActionKind.TAP && before.polarity() != Polarity.NONE) {
            draft.polarity(before.polarity());
            earlier.polarity(Polarity.NONE);
        } else if (before.polarity() != Polarity.NONE && draft.build().target().matches("(?:back )?(?:on|off)")) {
            draft.polarity(draft.build().target().endsWith("on") ? Polarity.ON : Polarity.OFF)
                    .on(before.target());
        } else if (before.verb() == ActionKind.INPUT
                && clause.phrase().lastWord().equals("fields")) {
            draft.value(before.value());
        }
    }
}
