package showrunner.graph.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.graph.story.Language;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;
import showrunner.language.StepAction;
import showrunner.scenarios.Report;
import showrunner.scenarios.Step;

/** One case of a report with each result put at the step that it follows, before its wordings have clusters. */
record CaseDraft(String id, Reading reading, Report report, List<Step> steps, List<List<StepAction>> actions) {
    static List<CaseDraft> of(Reading reading, Function<String, List<StepAction>> parser) {
        List<CaseDraft> drafts = new ArrayList<>();
        for (Report report : reading.cases()) {
            List<List<StepAction>> actions = report.steps().stream()
                    .map(step -> parser.apply(step.text()))
                    .toList();
            List<Step> steps = reading.isWish()
                    ? report.steps().stream().map(step -> Step.of(step.text())).toList()
                    : withResults(reading, report, lastAction(actions));
            drafts.add(new CaseDraft(
                    reading.entry().source() + "/" + (drafts.size() + 1), reading, report, steps, actions));
        }
        return drafts;
    }

    /** "Look at the list" at the end of a report is no cause of its result. */
    private static int lastAction(List<List<StepAction>> actions) {
        return IntStream.range(0, actions.size())
                .filter(position -> !actions.get(position).isEmpty())
                .max()
                .orElse(actions.size() - 1);
    }

    private static List<Step> withResults(Reading reading, Report report, int last) {
        List<Step> steps = new ArrayList<>(report.steps());
        boolean failureUntold = report.actual().isEmpty()
                && steps.stream().allMatch(step -> step.failures().isEmpty());
        String title = reading.entry().title();
        List<String> failures = failureUntold && reading.isBug() && !title.isBlank() ? List.of(title) : report.actual();
        Step step = steps.get(last);
        steps.set(
                last,
                new Step(
                        step.text(),
                        step.line(),
                        joined(step.expectations(), report.expected()),
                        joined(step.failures(), failures)));
        return steps;
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    Story story(List<String> stepIds, Language language) {
        List<StoryStep> told = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            List<StepAction> done = actions.get(i);
            told.add(new StoryStep(
                    stepIds.get(i), step.text(), language.role(done), done.size(), step.expectations(), typed(done)));
        }
        StoredReport entry = reading.entry();
        boolean wish = reading.isWish();
        List<String> failedOnTheWay = report.steps().stream()
                .flatMap(step -> step.failures().stream())
                .toList();
        return new Story(
                id,
                entry.source(),
                report.summary().isBlank() ? entry.title() : report.summary(),
                entry.time(),
                reading.isBug(),
                report.preconditions(),
                told,
                wish ? List.of() : report.expected(),
                wish ? List.of() : joined(failedOnTheWay, report.actual()));
    }

    private static Map<String, String> typed(List<StepAction> actions) {
        Map<String, String> typed = new TreeMap<>();
        for (StepAction action : actions) {
            if (action.verb() == ActionKind.INPUT
                    && action.value() != null
                    && !action.value().isEmpty()) {
                typed.put(action.target().isEmpty() ? action.verbWord() : action.target(), action.value());
            }
        }
        return typed;
    }
}
