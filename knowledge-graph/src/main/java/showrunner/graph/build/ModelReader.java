package showrunner.graph.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import showrunner.graph.GraphException;
import showrunner.graph.store.Ids;
import showrunner.graph.story.PropertyJson;
import showrunner.prompts.Model;
import showrunner.prompts.ModelException;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.prompts.UnusableAnswerException;
import showrunner.scenarios.Report;
import showrunner.scenarios.Step;
import showrunner.text.Excerpt;
import showrunner.text.WholeFile;

/** Asks a model about the reports that the rules cannot take apart. No report is paid for twice. */
public final class ModelReader {
    private static final int LONGEST_BODY = 6_000;
    private static final int AT_ONCE = 4;

    /** The keys of the model's answer. */
    public record Parts(
            List<String> preconditions,
            List<String> steps,
            List<String> expected,
            List<String> actual,
            boolean featureRequest) {}

    private final Model model;
    private final String name;
    private final Path cache;
    private final Predicate<List<Question<?>>> approval;
    private final String prompt = Template.load(ModelReader.class, "reader.md").fill(Map.of());
    private final PropertyJson json = new PropertyJson();
    private volatile @Nullable RuntimeException stopped;

    /**
     * @param name of the model, since another one may read differently
     * @param cache the folder that keeps the answers
     * @param approval is shown every question before the first is asked, to estimate the cost; false asks none
     */
    public ModelReader(Model model, String name, Path cache, Predicate<List<Question<?>>> approval) {
        this.model = model;
        this.name = name;
        this.cache = cache;
        this.approval = approval;
    }

    /** When the service or the budget gives out, the rest keep the rules' reading and are asked by the next build. */
    List<Reading> complete(List<Reading> readings, BuildListener listener) {
        Map<Path, Question<Parts>> open = new LinkedHashMap<>();
        readings.stream()
                .filter(reading -> reading.report().unread())
                .map(this::question)
                .filter(question -> cached(question).isEmpty())
                .forEach(question -> open.put(file(question), question));
        if (!open.isEmpty() && approval.test(List.copyOf(open.values()))) {
            askAll(List.copyOf(open.values()), listener);
        }
        return readings.stream()
                .map(reading -> reading.report().unread()
                        ? cached(question(reading))
                                .map(parts -> reading(reading, parts))
                                .orElse(reading)
                        : reading)
                .toList();
    }

    void throwIfCutShort() {
        RuntimeException cause = stopped;
        if (cause != null) {
            throw new GraphException(
                    cause.getMessage() + " The graph is usable; build again to read the remaining reports.", cause);
        }
    }

    private void askAll(List<Question<Parts>> questions, BuildListener listener) {
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try {
            List<CompletableFuture<Boolean>> answers = questions.stream()
                    .map(question -> CompletableFuture.supplyAsync(() -> ask(question), threads))
                    .toList();
            int unusable = 0;
            for (int i = 0; i < answers.size(); i++) {
                listener.progress("Asking the model", (double) i / answers.size());
                unusable += answers.get(i).join() ? 0 : 1;
            }
            if (unusable > 0) {
                listener.note("Reports for which the model gave no usable answer: " + unusable + ".");
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /** False when the model's answer was of no use. */
    private boolean ask(Question<Parts> question) {
        try {
            if (stopped == null) {
                String answer = json.write(model.ask(question).value());
                WholeFile.write(file(question), answer.getBytes(UTF_8), false);
            }
        } catch (UnusableAnswerException e) {
            return false;
        } catch (ModelException e) {
            stopped = e;
        } catch (IOException e) {
            stopped = new GraphException("Could not keep the model's answer in " + cache + ": " + e + ".", e);
        }
        return true;
    }

    private Question<Parts> question(Reading reading) {
        String body = reading.entry().body();
        String text = reading.entry().title() + "\n\n" + Excerpt.ofLength(body, LONGEST_BODY);
        return Question.of("reader", prompt, Quoted.data("report", text), Parts.class);
    }

    private Path file(Question<Parts> question) {
        return cache.resolve(Ids.of(name, question.system(), question.text()) + ".json");
    }

    private Optional<Parts> cached(Question<Parts> question) {
        try {
            return Optional.of(json.read(Files.readString(file(question)), Parts.class));
        } catch (IOException | GraphException missingOrDamaged) {
            return Optional.empty();
        }
    }

    private static Reading reading(Reading byRules, Parts parts) {
        Report rules = byRules.report();
        return new Reading(
                byRules.entry(),
                new Report(
                        rules.summary(),
                        lines(parts.preconditions()),
                        lines(parts.steps()).stream().map(Step::of).toList(),
                        lines(parts.expected()),
                        lines(parts.actual()),
                        List.of(),
                        rules.exception(),
                        rules.request() || parts.featureRequest(),
                        false));
    }

    private static List<String> lines(List<String> texts) {
        return texts.stream()
                .map(text -> text.strip().replaceAll("\\s+", " "))
                .filter(text -> !text.isEmpty())
                .toList();
    }
}
