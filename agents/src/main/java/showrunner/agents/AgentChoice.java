package showrunner.agents;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.BuiltinDetector;
import showrunner.agents.detector.Detector;
import showrunner.agents.detector.ModelDetector;
import showrunner.agents.detector.Sceptic;
import showrunner.agents.dialogue.AnswerCache;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.ModelRiskJudge;
import showrunner.agents.orchestrator.AgentResources;
import showrunner.agents.orchestrator.Agents;
import showrunner.agents.planner.BuiltinPlanner;
import showrunner.agents.planner.ModelPlanner;
import showrunner.agents.planner.Planner;
import showrunner.agents.player.BuiltinPlayer;
import showrunner.agents.player.ModelPlayer;
import showrunner.agents.player.Player;
import showrunner.controls.guard.RiskJudge;
import showrunner.controls.navigation.Navigator;
import showrunner.controls.steps.InstructionReader;
import showrunner.controls.steps.StepRoutines;
import showrunner.prompts.Model;
import showrunner.reports.journal.Journal;
import showrunner.scenarios.Scenario;

/** Chooses each agent: the user's own, else a model, else the built-in one. */
record AgentChoice(Options options, AgentResources resources, Navigator navigator, Journal journal, AnswerCache answers)
        implements Agents.Factory {
    @Override
    public Agents create(Scenario scenario, int play) {
        var reader = new InstructionReader(resources.parser());
        var routines = new StepRoutines(resources.similarity(), navigator);
        Optional<Asker> plans = asker(resources.planner(), play);
        Optional<Asker> plays = asker(resources.player(), play);
        Optional<Asker> judges = asker(resources.detector(), play);
        Planner planner = plans.<Planner>map(
                        asker -> new ModelPlanner(asker, scenario, resources.stepKnowledge(), routines))
                .orElseGet(() -> new BuiltinPlanner(reader, routines, resources.stepKnowledge(), scenario));
        Player player = plays.<Player>map(asker -> new ModelPlayer(asker, routines))
                .orElseGet(() -> new BuiltinPlayer(reader, routines));
        Detector detector = judges.<Detector>map(asker -> new ModelDetector(asker, scenario))
                .orElseGet(BuiltinDetector::new);
        return new Agents(
                own(options.planner, scenario).orElse(planner),
                own(options.player, scenario).orElse(player),
                own(options.detector, scenario).orElse(detector),
                judges.map(asker -> new Sceptic(asker, scenario)).orElse(null),
                plays.or(() -> plans)
                        .or(() -> judges)
                        .<RiskJudge>map(ModelRiskJudge::new)
                        .orElse(RiskJudge.CAUTIOUS));
    }

    private static <T> Optional<T> own(@Nullable Function<Scenario, T> supplied, Scenario scenario) {
        return Optional.ofNullable(supplied).map(factory -> factory.apply(scenario));
    }

    private Optional<Asker> asker(@Nullable Model model, int play) {
        return Optional.ofNullable(model).map(given -> new Asker(given, answers, journal, play));
    }
}
