package showrunner.agents.dialogue;

import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.device.DeviceEvent;
import showrunner.language.Words;
import showrunner.prompts.Answer;
import showrunner.prompts.Model;
import showrunner.prompts.ModelException;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Usage;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Spend;
import showrunner.trace.Transition;

/** Asks a model on behalf of one play, and tells its journal what each question cost, also one that failed. */
public final class Asker {
    private static final int LOG_LINES = 12;
    private static final Pattern TROUBLE = Pattern.compile("Exception|Error|Caused by");

    private final Model model;
    private final AnswerCache answers;
    private final Journal journal;
    private final int play;

    public Asker(Model model, AnswerCache answers, Journal journal, int play) {
        this.model = model;
        this.answers = answers;
        this.journal = journal;
        this.play = play;
    }

    /** For questions that are no agent's, whose answers are not kept. */
    public static Asker uncached(Model model, Journal journal, int play) {
        return new Asker(model, new AnswerCache(null, "", "", InstantSource.system()), journal, play);
    }

    public <T> T ask(Question<T> question) {
        try {
            Answer<T> answer = model.ask(question);
            book(question, answer.usage());
            return answer.value();
        } catch (ModelException e) {
            book(question, e.usage());
            throw e;
        }
    }

    /**
     * Asks for a judgement, unless the same has been given on the same screens before.
     *
     * @param logged the transitions whose log is sent along; a log differs each time, so it is no part of the key
     */
    public <T> T askOnce(
            String agent,
            String system,
            List<String> stable,
            String text,
            List<Transition> logged,
            List<ScreenPicture> screens,
            Class<T> type,
            Function<T, Optional<String>> objection) {
        List<ScreenPicture> shown =
                screens.stream().filter(screen -> screen.view().pictured()).toList();
        List<String> texts =
                Stream.concat(Stream.of(system, text), stable.stream()).toList();
        return answers.get(
                texts,
                shown,
                type,
                () -> ask(new Question<>(
                        agent,
                        system,
                        stable,
                        text + log(logged),
                        shown.stream().map(ScreenPicture::picture).toList(),
                        type,
                        objection)));
    }

    /** Keeps an answer by that key alone, for this build, where its plays differ by nothing but the clock and chance. */
    public <T> T onceForBuild(List<Object> key, Class<T> type, Predicate<T> worthKeeping, Supplier<T> asking) {
        return answers.getForBuild(key, type, worthKeeping, asking);
    }

    /** The lines that name an exception come before all others. */
    private static String log(List<Transition> transitions) {
        String lines = transitions.stream()
                .flatMap(transition -> transition.texts(DeviceEvent.Kind.LOG).stream())
                .flatMap(String::lines)
                .filter(line -> !line.strip().startsWith("at "))
                .distinct()
                .sorted(Comparator.comparing(line -> !TROUBLE.matcher(line).find()))
                .limit(LOG_LINES)
                .map(line -> Words.shortened(line, 200))
                .collect(Collectors.joining("\n"));
        return lines.isEmpty() ? "" : "\n\n" + Quoted.data("the app's log", lines);
    }

    private void book(Question<?> question, Usage usage) {
        if (usage.calls() > 0) {
            journal.append(new Event.Spent(
                    play,
                    question.agent(),
                    new Spend(
                            usage.calls(),
                            usage.images(),
                            usage.inputTokens(),
                            usage.outputTokens(),
                            usage.cachedTokens(),
                            usage.cost())));
        }
    }
}
