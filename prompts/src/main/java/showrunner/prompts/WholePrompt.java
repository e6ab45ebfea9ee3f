package showrunner.prompts;

import java.util.OptionalLong;
import showrunner.prompts.service.OllamaContext;
import showrunner.prompts.service.ServiceReply;
import showrunner.prompts.service.ServiceRequest;

/**
 * Refuses an answer to a prompt that the model may not have seen whole. Ollama makes each text and picture a message,
 * drops whole ones from the front until the rest fits its context, and cuts the last if even that is too long.
 */
record WholePrompt(ModelSettings settings, OllamaContext ollama) {
    /** What Ollama sets aside for a picture when it decides what fits. */
    private static final int PER_PICTURE = 768;

    /** @throws ModelServiceException when a part of the prompt was dropped, or is likely to have been */
    void require(ServiceRequest request, ServiceReply reply, Usage spent) {
        long words = Tokens.ofWords(request.question());
        if (request.correction() != null) {
            words += Tokens.of(
                    request.correction().answer() + request.correction().advice());
        }
        OptionalLong context = reply.fromOllama() ? ollama.tokens() : OptionalLong.empty();
        // Lists of controls take more tokens than the prose by which words are estimated.
        long needed = words * 4 / 3
                + (long) PER_PICTURE * request.question().pictures().size();
        if (context.isPresent() && needed > context.getAsLong()) {
            throw tooSmall(
                    "has a context of " + context.getAsLong() + " tokens, and the prompt needs about " + needed, spent);
        }
        long read = reply.tokens() == null ? 0 : reply.tokens().input();
        boolean contextSize = read >= 2047 && (Long.bitCount(read) == 1 || Long.bitCount(read + 1) == 1);
        boolean cut = contextSize && words > read * 5 / 4;
        boolean dropped = reply.fromOllama() && read > 0 && words > read * 3 / 2;
        if (context.isEmpty() && (cut || dropped)) {
            throw tooSmall("read only " + read + " tokens of a prompt of about " + words, spent);
        }
    }

    private ModelServiceException tooSmall(String what, Usage spent) {
        return new ModelServiceException(
                settings + " " + what + ". Give it a larger context; start Ollama with OLLAMA_CONTEXT_LENGTH=32768.",
                spent);
    }
}
