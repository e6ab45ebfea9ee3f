package showrunner.language.syntax;

/**
 * What a clause says that the user does.
 *
 * @param object what follows the verb; for a passive, its subject and then what follows
 * @param personal whether the clause names who does it: "I", "the user"
 */
public record Predication(String lemma, VerbKind kind, Verbs.Form form, Phrase object, boolean personal) {

    public Predication with(Phrase otherObject) {
        return new Predication(lemma, kind, form, otherObject, personal);
    }

    public Predication withLemma(String otherLemma) {
        return new Predication(otherLemma, kind, form, object, personal);
    }

    public Predication as(VerbKind otherKind) {
        return new Predication(lemma, otherKind, form, object, personal);
    }

    public boolean isImperative() {
        return form == Verbs.Form.BASE && !personal;
    }
}
