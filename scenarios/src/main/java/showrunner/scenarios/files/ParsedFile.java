package showrunner.scenarios.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import showrunner.scenarios.Remark;
import showrunner.scenarios.Scenario;

/**
 * The scenarios of one file.
 *
 * @param id what names the file in the ids of its scenarios
 * @param examples the rows of examples that stand under a scenario, by its id
 */
public record ParsedFile(
        Path path,
        String id,
        Form form,
        List<Scenario> scenarios,
        Map<String, List<Map<String, String>>> examples,
        Reuse reuse,
        List<Remark> remarks) {

    public enum Form {
        /** Gherkin, a journey, a table, or a document with the ids or results of test cases. */
        TEST_CASES,
        /** A story whose front matter gives its id or tags. */
        DECLARED,
        /** Any other story, or a bug report. */
        OTHER
    }

    /**
     * What the front matter says of all the file's scenarios.
     *
     * @param setup steps, or the names of stories, to play first
     * @param parameters the variables to which a calling story must give values
     * @param examplesFile a table that holds more rows of examples, or empty
     */
    public record Reuse(
            List<String> setup,
            Map<String, String> variables,
            List<String> parameters,
            List<Map<String, String>> examples,
            String examplesFile) {
        static final Reuse NONE = new Reuse(List.of(), Map.of(), List.of(), List.of(), "");

        public boolean needsCaller() {
            return examples.isEmpty()
                    && examplesFile.isEmpty()
                    && !variables.keySet().containsAll(parameters);
        }
    }
}
