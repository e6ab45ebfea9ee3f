package showrunner.prompts;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One question, in the order it is sent: what changes least comes first, so that services can cache it.
 *
 * @param agent who asks, for messages
 * @param system the role and the task
 * @param stable texts that the next question repeats, which a service may cache
 * @param text what is new in this question
 * @param type a record; its components, in order, are the keys of the answer
 * @param objection what is wrong with an answer, in words for the model, or empty to accept it
 */
public record Question<T>(
        String agent,
        String system,
        List<String> stable,
        String text,
        List<Picture> pictures,
        Class<T> type,
        Function<T, Optional<String>> objection) {
    public Question {
        stable = List.copyOf(stable);
        pictures = List.copyOf(pictures);
    }

    /** A question in words alone, to which every well-formed answer will do. */
    public static <T> Question<T> of(String agent, String system, String text, Class<T> type) {
        return new Question<>(agent, system, List.of(), text, List.of(), type, answer -> Optional.empty());
    }
}
