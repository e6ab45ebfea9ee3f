package showrunner.prompts;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import showrunner.prompts.service.AnthropicChat;
import showrunner.prompts.service.Excerpt;

/** A question as chat messages, the stable ones first. Blank texts are left out, since services refuse them. */
final class Messages {
    /** An answer that ran on until it was cut off is not worth paying for again. */
    private static final int LONGEST_ECHO = 2000;

    private Messages() {}

    static List<ChatMessage> of(Question<?> question) {
        List<ChatMessage> messages = new ArrayList<>();
        if (!question.system().isBlank()) {
            messages.add(SystemMessage.from(question.system()));
        }
        List<String> stable =
                question.stable().stream().filter(text -> !text.isBlank()).toList();
        for (int i = 0; i < stable.size(); i++) {
            // Anthropic allows four cache points, and the system message has one.
            boolean cachePoint = i == 0 || i >= stable.size() - 2;
            messages.add(cachePoint ? AnthropicChat.cachePoint(stable.get(i)) : UserMessage.from(stable.get(i)));
        }
        List<Content> present = new ArrayList<>();
        addText(present, question.text());
        for (Picture picture : question.pictures()) {
            addText(present, picture.caption());
            present.add(ImageContent.from(
                    Base64.getEncoder().encodeToString(picture.bytes()),
                    picture.mimeType(),
                    ImageContent.DetailLevel.HIGH));
        }
        if (!present.isEmpty()) {
            messages.add(UserMessage.from(present));
        }
        return messages;
    }

    /** The messages, then the answer that could not be used and what was wrong with it. */
    static List<ChatMessage> again(List<ChatMessage> first, String answer, String correction) {
        List<ChatMessage> messages = new ArrayList<>(first);
        String echo = Excerpt.of(answer, LONGEST_ECHO).strip();
        if (!echo.isEmpty()) {
            messages.add(AiMessage.from(echo));
        }
        messages.add(UserMessage.from(correction));
        return messages;
    }

    private static void addText(List<Content> contents, String text) {
        if (!text.isBlank()) {
            contents.add(TextContent.from(text));
        }
    }
}
