package showrunner.prompts.service;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.prompts.Question;
import showrunner.text.Excerpt;

/**
 * One attempt at a question.
 *
 * @param correction null at the first attempt
 */
public record ServiceRequest(
        Question<?> question,
        String schemaName,
        JsonNode schema,
        @Nullable Correction correction) {
    /** An answer that could not be used, and what the model is told about it. */
    public record Correction(String answer, String advice) {
        /** An answer that ran on until it was cut off is not worth paying for again. */
        private static final int LONGEST_ECHO = 2000;

        /** The answer is never blank: services refuse an empty turn, and chat templates refuse a missing one. */
        public Correction {
            answer = answer.isBlank() ? "(no answer)" : Excerpt.of(answer.strip(), LONGEST_ECHO);
        }
    }

    /** Without the blank ones, which services refuse. */
    List<String> stableTexts() {
        return question.stable().stream().filter(text -> !text.isBlank()).toList();
    }
}
