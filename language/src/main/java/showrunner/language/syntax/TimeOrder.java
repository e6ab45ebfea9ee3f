package showrunner.language.syntax;

import java.util.ArrayList;
import java.util.List;

/** Picks the clauses of a sentence that are to be done, and puts them in the order they happen. */
public final class TimeOrder {
    private final Lexicon lexicon;

    public TimeOrder(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /** Clauses that ask for nothing stay in place, without a predication: they may tell where the next one acts. */
    public List<Clause> of(List<Clause> sentence) {
        List<Clause> ordered = new ArrayList<>();
        List<Clause> postponed = new ArrayList<>();
        int main = 0;
        for (List<Clause> group : groups(withoutIdle(sentence))) {
            Clause first = group.get(0);
            if (first.link() == Link.BEFORE && first.fronted()) {
                postponed.addAll(group);
            } else if (first.link() == Link.AFTER && !first.fronted()) {
                ordered.addAll(main, group);
            } else if (first.link() == Link.BY && !first.fronted() && first.predication() != null) {
                ordered.subList(main, ordered.size()).clear();
                ordered.addAll(group);
            } else {
                if (first.link() == Link.THEN && !postponed.isEmpty() && !ordered.isEmpty()) {
                    ordered.addAll(postponed);
                    postponed.clear();
                }
                main = ordered.size();
                ordered.addAll(group);
            }
        }
        ordered.addAll(postponed);
        return ordered;
    }

    /** A clause with those that continue it: the rest of its path, or more verbs under the same "after". */
    private static List<List<Clause>> groups(List<Clause> clauses) {
        List<List<Clause>> groups = new ArrayList<>();
        for (Clause clause : clauses) {
            List<Clause> last = groups.isEmpty() ? List.of() : groups.get(groups.size() - 1);
            if (!last.isEmpty() && (clause.link() == Link.ARROW || continues(last.get(0), clause))) {
                last.add(clause);
            } else {
                groups.add(new ArrayList<>(List.of(clause)));
            }
        }
        return groups;
    }

    private static boolean continues(Clause first, Clause clause) {
        Predication opening = first.predication();
        Predication next = clause.predication();
        if (!first.link().isSubordinate() || clause.link().isSubordinate() || opening == null || next == null) {
            return false;
        }
        return opening.form() == next.form() && (clause.link() == Link.AND || next.form() == Verbs.Form.GERUND);
    }

    /** Silences purposes, second choices, and whatever goes on an observation or a statement. */
    private List<Clause> withoutIdle(List<Clause> sentence) {
        List<Clause> kept = new ArrayList<>();
        boolean observing = false;
        boolean alternative = false;
        for (int i = 0; i < sentence.size(); i++) {
            Clause clause = sentence.get(i);
            Predication own = clause.predication();
            boolean commands =
                    own != null && own.isImperative() && !clause.link().isSubordinate() && !clause.elliptical();
            observing = (observing && !commands && clause.link() != Link.THEN)
                    || (clause.is(VerbKind.OBSERVE) && own != null && !own.personal());
            alternative = (clause.link() == Link.OR && i > 0)
                    || (alternative && (clause.elliptical() || clause.link() == Link.BY));
            boolean idle = observing
                    || alternative
                    || clause.link() == Link.ASIDE
                    || (i > 0 && goesOnStatement(sentence.get(i - 1), clause));
            kept.add(idle ? clause.saying(null) : clause);
        }
        return kept;
    }

    /** "The app should save it and close the dialog", "it froze and closed the note". */
    private boolean goesOnStatement(Clause previous, Clause clause) {
        Predication own = clause.predication();
        boolean joined = clause.link() == Link.AND
                || (clause.link() == Link.COMMA && own != null && own.form() == Verbs.Form.GERUND);
        if (own == null
                || own.personal()
                || !joined
                || previous.predication() != null
                || previous.link().isSubordinate()) {
            return false;
        }
        return !own.isImperative() || (previous.phrase().has(lexicon.set("modal")) && own.kind() != VerbKind.TOUCH);
    }
}
