package showrunner.language.syntax;

import org.jspecify.annotations.Nullable;

/**
 * One part of a sentence.
 *
 * @param fronted whether it stands before the clause that it hangs on: "After saving, go back"
 * @param predication what the user does in it; null for a statement or a fragment
 * @param elliptical whether it borrows its verb: "then Save" in "Tap Edit, then Save", or a part of a path
 */
public record Clause(
        Link link, boolean fronted, Phrase phrase, @Nullable Predication predication, boolean elliptical) {

    Clause saying(@Nullable Predication other) {
        return new Clause(link, fronted, phrase, other, elliptical);
    }

    public boolean is(VerbKind kind) {
        return predication != null && predication.kind() == kind;
    }
}
