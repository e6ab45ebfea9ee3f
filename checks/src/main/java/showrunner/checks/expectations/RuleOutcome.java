package showrunner.checks.expectations;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.checks.Phrases;
import showrunner.device.Bounds;
import showrunner.language.Words;
import showrunner.language.expectations.Name;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.trace.View;

/**
 * What the screen says of one statement.
 *
 * @param partial whether more of the list could change it
 */
record RuleOutcome(
        ExpectationOutcome outcome,
        String evidence,
        @Nullable Bounds mark,
        boolean partial) {
    private static final int MOST_QUOTED = 6;

    static RuleOutcome of(boolean held, String evidence, @Nullable Bounds mark) {
        return new RuleOutcome(held ? ExpectationOutcome.HELD : ExpectationOutcome.BROKEN, evidence, mark, false);
    }

    static RuleOutcome unchecked(String why) {
        return new RuleOutcome(ExpectationOutcome.UNCHECKED, why, null, false);
    }

    /** For what may yet be found further along the list. */
    static RuleOutcome notFound(String why) {
        return new RuleOutcome(ExpectationOutcome.UNCHECKED, why, null, true);
    }

    /** This, if it rests on all that there is to see. */
    RuleOutcome ifWhole(WholeScreen seen) {
        if (seen.view().spinner().isPresent()) {
            return unchecked("The screen is still loading.");
        }
        return seen.whole() ? this : notFound("Only a part of the list could be seen.");
    }

    static String quoted(List<String> texts) {
        return texts.stream().limit(MOST_QUOTED).map(Words::quote).collect(Collectors.joining(", "))
                + (texts.size() > MOST_QUOTED ? " and " + (texts.size() - MOST_QUOTED) + " more" : "");
    }

    static RuleOutcome unnamed(Name name, View view) {
        return notFound("Nothing in " + Phrases.screen(view) + " is called " + Words.quote(name.words()) + ".");
    }

    /** Things of one name must all give the same answer. */
    static Optional<RuleOutcome> agreed(Name name, List<RuleOutcome> answers) {
        return answers.stream().map(RuleOutcome::outcome).distinct().count() > 1
                ? Optional.of(
                        unchecked("Several things are called " + Words.quote(name.words()) + ", and they differ."))
                : answers.stream().findFirst();
    }
}
