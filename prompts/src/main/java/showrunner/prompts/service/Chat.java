package showrunner.prompts.service;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.model.chat.request.ResponseFormat;
import java.util.List;

/** One provider's chat API. */
public interface Chat {
    /**
     * Makes exactly one request.
     *
     * @throws ServiceFault when there is no reply
     */
    ServiceReply send(List<ChatMessage> messages, ResponseFormat format);
}
