package showrunner.scenarios.files;

import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.ParseError;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepType;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableCell;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.cases.GherkinSteps;
import showrunner.scenarios.cases.GherkinSteps.Keyword;
import showrunner.scenarios.cases.Remarks;
import showrunner.scenarios.cases.WrittenCase;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.ScriptWording;

/** Reads one feature with Cucumber's parser, which also works backgrounds, rules, tags and examples into each case. */
final class GherkinCases {
    private final GherkinText source;
    private final ScriptWording wording;
    private final Remarks remarks;
    private final Map<String, Step> steps = new HashMap<>();
    private final Map<String, Scenario> scenarios = new HashMap<>();
    private final Map<String, String> exampleRows = new HashMap<>();
    private final Set<String> prose = new HashSet<>();

    GherkinCases(String text, ScriptWording wording, Remarks remarks) {
        this.source = GherkinText.of(text);
        this.wording = wording;
        this.remarks = remarks;
    }

    List<WrittenCase> read() {
        List<Envelope> messages = GherkinParser.builder()
                .includeSource(false)
                .build()
                .parse(remarks.origin(), source.text().getBytes(StandardCharsets.UTF_8))
                .toList();
        List<WrittenCase> cases = new ArrayList<>();
        for (Envelope message : messages) {
            message.getParseError().ifPresent(this::refuse);
            message.getGherkinDocument().ifPresent(this::index);
            message.getPickle().map(this::written).ifPresent(cases::add);
        }
        List<String> lines = source.text().lines().map(String::strip).toList();
        for (int at = source.added(); at < lines.size(); at++) {
            if (!lines.get(at).isEmpty() && prose.contains(lines.get(at))) {
                remarks.setAside(at + 1 - source.added(), lines.get(at));
            }
        }
        return cases;
    }

    private void refuse(ParseError error) {
        String cause = error.getMessage()
                .replaceFirst("^\\(\\d++:\\d++\\): ", "")
                .replaceFirst(
                        "^expected: .*?, got ('.*')$", "$1 cannot stand here; start it with a keyword, or with #");
        throw new BadScenarioException(
                remarks.origin(),
                error.getSource().getLocation().map(this::line).orElse(1),
                "not valid Gherkin: " + cause);
    }

    private void index(GherkinDocument document) {
        document.getComments().forEach(comment -> describe(comment.getText()));
        document.getFeature().map(Feature::getDescription).ifPresent(this::describe);
        for (var child : document.getFeature().map(Feature::getChildren).orElse(List.of())) {
            child.getBackground().ifPresent(this::index);
            child.getScenario().ifPresent(this::index);
            child.getRule().ifPresent(rule -> {
                describe(rule.getDescription());
                for (var inner : rule.getChildren()) {
                    inner.getBackground().ifPresent(this::index);
                    inner.getScenario().ifPresent(this::index);
                }
            });
        }
    }

    private void index(Background background) {
        describe(background.getDescription());
        background.getSteps().forEach(step -> steps.put(step.getId(), step));
    }

    private void index(Scenario scenario) {
        describe(scenario.getDescription());
        scenarios.put(scenario.getId(), scenario);
        scenario.getSteps().forEach(step -> steps.put(step.getId(), step));
        int before = exampleRows.size();
        scenario.getExamples().stream()
                .flatMap(examples -> examples.getTableBody().stream())
                .forEach(row -> exampleRows.put(
                        row.getId(),
                        row.getCells().stream().map(TableCell::getValue).collect(Collectors.joining(", "))));
        boolean outline = !scenario.getExamples().isEmpty()
                || (scenario.getKeyword().matches("Scenario (?:Outline|Template)")
                        && scenario.getSteps().stream()
                                .anyMatch(step -> step.getText().matches(".*<\\w[^<>]*>.*")));
        if (outline && exampleRows.size() == before) {
            throw new BadScenarioException(
                    remarks.origin(), line(scenario.getLocation()), "this outline has no rows under \"Examples:\"");
        }
    }

    private void describe(String text) {
        text.lines().map(String::strip).forEach(prose::add);
    }

    private WrittenCase written(Pickle pickle) {
        Scenario scenario =
                Objects.requireNonNull(scenarios.get(pickle.getAstNodeIds().get(0)));
        var written = new WrittenCase(line(scenario.getLocation()), wording);
        String values = exampleRows.get(
                pickle.getAstNodeIds().get(pickle.getAstNodeIds().size() - 1));
        boolean alike = values != null && pickle.getName().equals(scenario.getName());
        written.title = alike ? pickle.getName() + " (" + values + ")" : pickle.getName();
        pickle.getTags().stream()
                .map(tag -> tag.getName().substring(1))
                .distinct()
                .forEach(written.tags::add);
        var gherkin = new GherkinSteps(written, wording);
        for (PickleStep step : pickle.getSteps()) {
            int line =
                    line(Objects.requireNonNull(steps.get(step.getAstNodeIds().get(0)))
                            .getLocation());
            for (String text : GherkinArguments.spelledOut(step)) {
                gherkin.add(keyword(step, text), new Line(line, 0, Line.Mark.NONE, -1, 0, false, text));
            }
        }
        return written;
    }

    /** A step under "*" has no keyword to go by. */
    private Keyword keyword(PickleStep step, String text) {
        return switch (step.getType().orElse(PickleStepType.UNKNOWN)) {
            case CONTEXT -> Keyword.GIVEN;
            case ACTION -> Keyword.WHEN;
            case OUTCOME -> Keyword.THEN;
            case UNKNOWN -> wording.states(text) ? Keyword.THEN : Keyword.WHEN;
        };
    }

    private int line(Location location) {
        return Math.max(1, location.getLine() - source.added());
    }
}
