package showrunner.agents.orchestrator;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.checks.Check;
import showrunner.controls.learning.LearningSettings;
import showrunner.graph.Knowledge;
import showrunner.language.StepParser;
import showrunner.language.TextSimilarity;
import showrunner.prompts.Model;

/**
 * Who plays each part, and what they know. An agent with no model is the built-in one.
 *
 * @param label which kind plays, for reports
 * @param stepKnowledge what the Planner may draw on
 * @param oracleKnowledge what the Detector may draw on
 * @param knowledge for all else, such as finding similar issues
 * @param moreChecks run beside the standard ones
 */
public record AgentResources(
        String label,
        @Nullable Model planner,
        @Nullable Model player,
        @Nullable Model detector,
        StepParser parser,
        TextSimilarity similarity,
        Knowledge stepKnowledge,
        Knowledge oracleKnowledge,
        Knowledge knowledge,
        LearningSettings learning,
        List<Check> moreChecks) {}
