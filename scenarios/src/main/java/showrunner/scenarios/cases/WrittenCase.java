package showrunner.scenarios.cases;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import showrunner.scenarios.Step;
import showrunner.scenarios.reports.InlineMarkup;
import showrunner.scenarios.reports.Labelled;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Repeats;
import showrunner.scenarios.reports.ScriptWording;
import showrunner.scenarios.reports.Section;

/** A test case in the making. It is taken at its word: each item is a step, exactly as written. */
public final class WrittenCase {
    /** Of one step. One more is kept, so that the case is refused. */
    public static final int MOST_RESULTS = 1_000;

    private static final Pattern NOTHING = Pattern.compile("(?i)\\W*+(?:n/?a|none|nil|tbd|no preconditions?)?\\W*+");

    public String id = "";
    public String title = "";
    public final int line;
    public final List<String> tags = new ArrayList<>();
    public final List<String> preconditions = new ArrayList<>();
    public final List<Step> steps = new ArrayList<>();
    public final List<String> expected = new ArrayList<>();
    public final List<String> actual = new ArrayList<>();
    public final List<Map<String, String>> examples = new ArrayList<>();

    /** The lines of the file that went into it. */
    public final Set<Integer> used = new HashSet<>();

    private final ScriptWording wording;
    private final List<Integer> ordinals = new ArrayList<>();
    private final List<Line> results = new ArrayList<>();
    private final List<Line> data = new ArrayList<>();

    /** The first step since results were last given. */
    private int unjudged;

    public WrittenCase(int line, ScriptWording wording) {
        this.line = line;
        this.wording = wording;
    }

    /** "None", "N/A" or a dash, in a field that has nothing to say. */
    public static boolean isNothing(String text) {
        return text.length() < 20
                && text.chars().noneMatch(character -> character > 127 && Character.isLetter(character))
                && NOTHING.matcher(text).matches();
    }

    public void precondition(Line line) {
        used.add(line.number());
        if (!isNothing(line.text())) {
            preconditions.add(line.text());
        }
    }

    /** A step, with any results that its line labels. */
    public void item(Line line) {
        for (Labelled stretch : wording.stretches(line.text())) {
            if (stretch.section() == null) {
                step(line.saying(stretch.text()));
            } else if (stretch.section() == Section.EXPECTED) {
                expect(line.saying(stretch.text()));
            } else {
                fail(line.saying(stretch.text()));
            }
        }
    }

    /** "Verify that the list is empty" stays a step, with no action, and is what the step before should lead to. */
    public void step(Line line) {
        used.add(line.number());
        String text = InlineMarkup.unemphasised(line.text());
        if (!steps.isEmpty()) {
            settle(true);
        }
        if (wording.asks(text)) {
            check(line.saying(text));
            return;
        }
        boolean checks = wording.checks(text);
        if (checks && !steps.isEmpty()) {
            expect(line.saying(text));
        }
        List<Step> again = Repeats.askedBy(text, steps, ordinals);
        again.forEach(step -> add(new Step(step.text(), line.number(), List.of()), -1));
        if (again.isEmpty()) {
            add(new Step(text, line.number(), checks && steps.isEmpty() ? List.of(text) : List.of()), line.ordinal());
        }
    }

    /** A step that has a result of its own beside it, so that "Verify the title" only says where to look. */
    public void judgedStep(Line line) {
        if (wording.checks(line.text())) {
            add(new Step(line.text(), line.number(), List.of()), line.ordinal());
        } else {
            item(line);
        }
    }

    /** An expectation of the last step; where there is none, of a step that only looks. */
    public void check(Line line) {
        if (steps.isEmpty()) {
            add(new Step("Look at the screen", line.number(), List.of()), -1);
        }
        expect(line);
    }

    /** What should hold after the last step so far. */
    public void expect(Line line) {
        used.add(line.number());
        if (steps.isEmpty()) {
            expected.add(line.text());
        } else {
            expect(steps.size() - 1, line.text());
        }
    }

    /** What went wrong at the last step so far. */
    public void fail(Line line) {
        used.add(line.number());
        if (steps.isEmpty()) {
            actual.add(line.text());
        } else {
            change(steps.size() - 1, step -> step.failures().size() > MOST_RESULTS ? step : step.failing(line.text()));
        }
    }

    /** Takes back a step that only introduces those after it. */
    public void dropLastStep() {
        steps.remove(steps.size() - 1);
        ordinals.remove(ordinals.size() - 1);
        unjudged = Math.min(unjudged, steps.size());
    }

    /** A wrapped line of the last step. */
    public void extend(Line line) {
        used.add(line.number());
        change(steps.size() - 1, step -> step.saying(step.text() + " " + line.text()));
    }

    /** One of a list of expected results, which {@link #settle} shares out. */
    public void result(Line line) {
        used.add(line.number());
        results.add(line);
    }

    public void data(Line line) {
        if (isNothing(line.text())) {
            used.add(line.number());
        } else {
            data.add(line);
        }
    }

    /** Puts the case's data into its steps. */
    public void fillIn() {
        data.removeIf(fillIn(0, data)::contains);
    }

    /**
     * Puts these data into the steps from this one on.
     *
     * @return the lines that were used
     */
    public List<Line> fillIn(int firstStep, List<Line> given) {
        List<Line> taken = TestData.fill(steps.subList(firstStep, steps.size()), given);
        taken.forEach(line -> used.add(line.number()));
        return taken;
    }

    /** The data that no step types. */
    public List<Line> unusedData() {
        return List.copyOf(data);
    }

    /**
     * Results that are numbered as the steps are go to those steps. Any others hold after the last step so far.
     *
     * @param goesOn whether more steps follow, so that they are not the results of the whole case
     */
    public void settle(boolean goesOn) {
        if (results.isEmpty()) {
            return;
        }
        boolean byStep = areNumberedAsSteps();
        int at = steps.size() - 1;
        for (Line result : results) {
            at = byStep && result.ordinal() >= 0 ? ordinals.lastIndexOf(result.ordinal()) : at;
            if (isNothing(result.text())) {
                continue;
            }
            if (byStep || (goesOn && at >= 0)) {
                expect(at, result.text());
            } else {
                expected.add(result.text());
            }
        }
        results.clear();
        unjudged = steps.size();
    }

    /** A list that counts 1, 2 under five steps is a list of final results; one that counts 2, 5 is not. */
    private boolean areNumberedAsSteps() {
        List<Integer> numbers = results.stream()
                .map(Line::ordinal)
                .filter(number -> number >= 0)
                .toList();
        List<Integer> open = ordinals.subList(unjudged, ordinals.size()).stream()
                .filter(number -> number >= 0)
                .toList();
        boolean counts = IntStream.range(0, numbers.size()).allMatch(at -> numbers.get(at) == at + 1);
        return !numbers.isEmpty() && open.containsAll(numbers) && (numbers.equals(open) || !counts);
    }

    private void add(Step step, int ordinal) {
        steps.add(step);
        ordinals.add(ordinal);
    }

    private void expect(int at, String text) {
        change(
                at,
                step -> step.expectations().size() > MOST_RESULTS
                                || step.expectations().contains(text)
                        ? step
                        : step.expecting(text));
    }

    private void change(int at, UnaryOperator<Step> change) {
        steps.set(at, change.apply(steps.get(at)));
    }
}
