package showrunner.comparison;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.ScreenPicture;
import showrunner.language.Words;
import showrunner.prompts.Model;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.journal.Difference;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Play;
import showrunner.scenarios.Step;
import showrunner.text.Resource;
import showrunner.trace.View;

/** Asks a model whether a change's description accounts for a difference. */
public final class IntentJudge {
    private static final int MOST_LINES = 40;
    private static final int LONGEST_DESCRIPTION = 12_000;

    private final Model model;
    private final String description;

    enum Ruling {
        INTENDED,
        UNINTENDED,
        UNCLEAR
    }

    record IntentReply(String reason, Ruling ruling) {}

    /** The caller closes the model. */
    public IntentJudge(Model model, String description) {
        this.model = model;
        this.description = Words.shortened(description, LONGEST_DESCRIPTION);
    }

    /** @param difference its screens are in the journal */
    Difference judge(Difference difference, Play play, Journal journal) {
        String steps = play.scenario().steps().stream()
                .limit(difference.step() + 1L)
                .map(Step::text)
                .collect(Collectors.joining("\n"));
        String text = String.join(
                "\n\n",
                Quoted.data("the steps played", steps),
                Quoted.data("only on the old build", lines(difference.before())),
                Quoted.data("only on the new build", lines(difference.after())));
        List<Picture> pictures = Stream.concat(
                        picture("The old build", difference.screenBefore(), journal),
                        picture("The new build", difference.screenAfter(), journal))
                .toList();
        var asker = Asker.uncached(model, journal, Event.NONE);
        IntentReply reply = asker.ask(new Question<>(
                "comparison",
                Resource.text(IntentJudge.class, "intent.md"),
                List.of(Quoted.data("the change's description", description)),
                text,
                pictures,
                IntentReply.class,
                answer -> Optional.empty()));
        return difference.judged(Difference.Intent.valueOf(reply.ruling().name()), reply.reason());
    }

    private static String lines(List<String> all) {
        return all.stream()
                .limit(MOST_LINES)
                .map(line -> Words.shortened(line, 200))
                .collect(Collectors.joining("\n"));
    }

    private static Stream<Picture> picture(String caption, @Nullable ScreenRef screen, Journal journal) {
        return Stream.ofNullable(screen)
                .map(stored -> ScreenPicture.small(caption, View.of(journal.load(stored)))
                        .picture());
    }
}
