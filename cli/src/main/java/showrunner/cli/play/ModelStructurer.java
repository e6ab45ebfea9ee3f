package showrunner.cli.play;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import showrunner.cli.CommonOptions;
import showrunner.prompts.Budget;
import showrunner.prompts.Model;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Models;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.reports.Workspace;
import showrunner.reports.storage.Disk;
import showrunner.reports.text.Plain;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.DocumentStructurer;

/** Has a model find a document's cases, and keeps the answer until the document changes. */
final class ModelStructurer implements DocumentStructurer {
    private static final int LONGEST = 40_000;
    private static final String NO_CASES = "[]";

    /** The keys of the model's answer. */
    public record Structure(List<FoundCase> scenarios) {}

    public record FoundCase(String id, String name, List<String> preconditions, List<FoundStep> steps) {}

    public record FoundStep(String text, List<String> expect) {}

    private final ModelSettings settings;
    private final Budget budget;
    private final CommonOptions common;

    ModelStructurer(ModelSettings settings, Budget budget, CommonOptions common) {
        this.settings = settings;
        this.budget = budget;
        this.common = common;
    }

    @Override
    public Optional<String> structure(String origin, String text) {
        if (text.isBlank()) {
            return Optional.empty();
        }
        if (text.length() > LONGEST) {
            throw new BadScenarioException(
                    origin,
                    "the rules found no case, and a model is given at most " + LONGEST + " characters; split it");
        }
        String prompt = Template.load(ModelStructurer.class, "structurer.md").fill(Map.of());
        UUID key = UUID.nameUUIDFromBytes((settings.label() + prompt + text).getBytes(StandardCharsets.UTF_8));
        Path kept = common.workspace().cache().resolve("scenarios/" + key + ".json");
        if (!Files.exists(kept)) {
            List<FoundCase> cases = ask(prompt, text);
            Workspace.open(common.workspaceFolder());
            Disk.write(
                    kept,
                    cases.isEmpty()
                            ? NO_CASES
                            : new ObjectMapper().valueToTree(cases).toPrettyString());
            cases.forEach(found -> common.note(Plain.printable("The model read \"" + found.name() + "\" in " + origin
                    + " as: "
                    + String.join(
                            " / ", found.steps().stream().map(FoundStep::text).toList()))));
        }
        return Optional.of(new String(Disk.read(kept), StandardCharsets.UTF_8)).filter(json -> !json.equals(NO_CASES));
    }

    private List<FoundCase> ask(String prompt, String text) {
        try (Model model = Models.open(settings, budget, common::note)) {
            return model
                    .ask(Question.of("reader", prompt, Quoted.data("document", text), Structure.class))
                    .value()
                    .scenarios()
                    .stream()
                    .filter(found ->
                            found.steps().stream().anyMatch(step -> !step.text().isBlank()))
                    .toList();
        }
    }
}
