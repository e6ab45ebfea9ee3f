package showrunner.checks.expectations;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.language.Words;
import showrunner.reports.journal.ExpectationOutcome;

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
}
