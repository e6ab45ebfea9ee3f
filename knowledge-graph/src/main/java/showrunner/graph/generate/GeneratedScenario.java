package showrunner.graph.generate;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioText;

/** @param sources the issues whose steps it joins, in the order they are played */
public record GeneratedScenario(Scenario scenario, List<String> sources) {
    public GeneratedScenario {
        sources = List.copyOf(sources);
    }

    /** A scenario file that cites the issues in its front matter. */
    public String markdown() {
        String cited = sources.stream()
                .map(source -> TextNode.valueOf(source).toString())
                .collect(Collectors.joining(", ", "\nsources: [", "]\n---\n"));
        return ScenarioText.write(scenario).replaceFirst("\n---\n", Matcher.quoteReplacement(cited));
    }
}
