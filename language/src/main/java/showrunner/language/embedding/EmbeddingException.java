package showrunner.language.embedding;

/** The text model cannot run on this machine. */
final class EmbeddingException extends RuntimeException {
    EmbeddingException(String message, Throwable cause) {
        super(message, cause);
    }
}
