package showrunner.scenarios.reuse;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.scenarios.cases.NoCasesException;
import showrunner.scenarios.files.FileFormats;
import showrunner.scenarios.files.ParsedFile;
import showrunner.scenarios.files.ScenarioLimits;

/** Spells out a file's setup, variables, examples and calls of other stories, so that only plain steps are left. */
public final class Expansion {
    private static final int DEEPEST = 20;

    private final FileFormats formats;
    private final Map<Path, ParsedFile> called = new HashMap<>();
    private final List<String> playing = new ArrayList<>();

    public Expansion(FileFormats formats) {
        this.formats = formats;
    }

    public ParsedFile expanded(ParsedFile file) {
        List<Scenario> scenarios = new ArrayList<>();
        for (Scenario scenario : file.scenarios()) {
            List<Map<String, String>> rows = new ArrayList<>(file.reuse().examples());
            if (!file.reuse().examplesFile().isEmpty()) {
                rows.addAll(ExampleRows.read(beside(file, file.reuse().examplesFile(), scenario, 1), scenario));
            }
            rows.addAll(file.examples().getOrDefault(scenario.id(), List.of()));
            if (rows.isEmpty()) {
                scenarios.add(played(file, scenario, Map.of()));
            }
            for (int at = 0; at < rows.size(); at++) {
                if (!rows.get(at).keySet().containsAll(without(rows.get(0), file))) {
                    throw new BadScenarioException(
                            scenario.origin(), "example " + (at + 1) + " lacks a value that the first example has");
                }
                Scenario played = played(file, scenario, rows.get(at));
                String values = " (" + String.join(", ", rows.get(at).values()) + ")";
                scenarios.add(played.withId(scenario.id() + "-" + (at + 1))
                        .withName(played.name() + (played.name().equals(scenario.name()) ? values : "")));
            }
        }
        return new ParsedFile(file.path(), file.id(), file.form(), scenarios, Map.of(), file.reuse(), file.remarks());
    }

    /** The row's names that have no value among the file's variables. */
    private static List<String> without(Map<String, String> row, ParsedFile file) {
        return row.keySet().stream()
                .filter(name -> !file.reuse().variables().containsKey(name))
                .toList();
    }

    private Scenario played(ParsedFile file, Scenario scenario, Map<String, String> values) {
        Variables variables =
                new Variables(Map.of()).with(file.reuse().variables()).with(values);
        for (String name : file.reuse().parameters()) {
            if (!variables.has(name)) {
                throw new BadScenarioException(
                        scenario.origin(),
                        "the parameter \"" + name + "\" has no value; play this story from another, with " + name
                                + " = \"...\", or give it one under \"variables:\"");
            }
        }
        String key = file.path().toAbsolutePath().normalize() + "#" + scenario.id();
        if (playing.contains(key) || playing.size() > DEEPEST) {
            throw new BadScenarioException(scenario.origin(), "this story plays itself, directly or through others");
        }
        playing.add(key);
        List<String> preconditions = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        List<Step> written = new ArrayList<>();
        for (String entry : file.reuse().setup()) {
            written.add(
                    new Step(StoryCall.namesFile(entry) ? "Play the story \"" + entry + "\"" : entry, 1, List.of()));
        }
        written.addAll(scenario.steps());
        for (Step step : written) {
            Optional<StoryCall> call = StoryCall.of(step.text(), scenario.origin(), step.line());
            if (call.isPresent()) {
                Scenario inner = call(call.get(), variables, file, scenario, step.line());
                preconditions.addAll(inner.preconditions());
                steps.addAll(inPlaceOf(variables.in(step), inner));
            } else {
                steps.add(variables.in(step));
            }
            ScenarioLimits.checkCount(steps, scenario.origin());
        }
        playing.remove(key);
        preconditions.addAll(variables.in(scenario.preconditions()));
        return new Scenario(
                scenario.id(),
                variables.in(scenario.name()),
                scenario.origin(),
                scenario.tags(),
                preconditions.stream().distinct().toList(),
                steps,
                variables.in(scenario.expected()),
                scenario.actual());
    }

    /** What the inner story expects in the end, and what the calling step does, hold after its last step. */
    private static List<Step> inPlaceOf(Step caller, Scenario inner) {
        List<Step> steps = inner.steps().stream()
                .map(step -> step.at(caller.line()))
                .collect(Collectors.toCollection(ArrayList::new));
        int last = steps.size() - 1;
        inner.expected().forEach(result -> steps.set(last, steps.get(last).expecting(result)));
        caller.expectations().forEach(result -> steps.set(last, steps.get(last).expecting(result)));
        return steps;
    }

    private Scenario call(StoryCall call, Variables variables, ParsedFile from, Scenario caller, int line) {
        Path path = beside(from, call.file(), caller, line);
        ParsedFile file;
        try {
            file = called.computeIfAbsent(path, story -> formats.read(story, FileFormats.baseName(story), true));
        } catch (NoCasesException e) {
            throw e.refusal();
        }
        List<Scenario> matching = file.scenarios().stream()
                .filter(story -> call.id().isEmpty()
                        || story.id().equals(call.id())
                        || story.name().equals(call.id()))
                .toList();
        if (matching.size() != 1) {
            throw new BadScenarioException(
                    caller.origin(),
                    line,
                    "name one scenario of " + call.file() + ", such as \"" + call.file() + "#"
                            + file.scenarios().get(0).id() + "\"");
        }
        Map<String, String> values = new HashMap<>();
        call.values().forEach((name, value) -> {
            boolean declared = new Variables(file.reuse().variables()).has(name)
                    || file.reuse().parameters().stream().anyMatch(name::equalsIgnoreCase);
            if (!declared && !Variables.isUsed(name, matching.get(0))) {
                throw new BadScenarioException(caller.origin(), line, call.file() + " has no ${" + name + "}");
            }
            values.put(name, variables.in(value));
        });
        return played(file, matching.get(0), values);
    }

    private static Path beside(ParsedFile from, String name, Scenario caller, int line) {
        try {
            Path path = from.path().resolveSibling(name).normalize();
            if (Files.isRegularFile(path)) {
                return path;
            }
            throw new BadScenarioException(
                    caller.origin(), line, "there is no file " + path + "; name it as seen from this file's folder");
        } catch (InvalidPathException e) {
            throw new BadScenarioException(caller.origin(), line, "\"" + name + "\" is not the name of a file");
        }
    }
}
