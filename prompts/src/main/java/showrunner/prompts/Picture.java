package showrunner.prompts;

/** An encoded image, sent at high detail straight after its caption. */
public record Picture(String caption, byte[] bytes, String mimeType) {}
