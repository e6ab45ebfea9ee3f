package showrunner.graph.build;

import java.util.regex.Pattern;
import showrunner.graph.story.AppName;
import showrunner.graph.story.Language;
import showrunner.graph.story.SentenceSubject;

/** Oracles, or failures, are the same when they are close in meaning and in words, and neither denies the other. */
final class SameStatement implements Sameness {
    private static final double LEAST_COSINE = 0.84;
    private static final double LEAST_OVERLAP = 0.75;

    private final Language language;
    private final Pattern appAsSubject;

    SameStatement(Language language, AppName app) {
        this.language = language;

        this.appAsSubject = Pattern.compile("(?i)^(?:the )?" + app.pattern() + "(?: app)?(?= )");
    }

    @Override
    public String plain(String wording) {
        return appAsSubject.matcher(wording).replaceFirst("The app");
    }

    @Override
    public String key(String plain) {
        SentenceSubject subject = language.subject(plain);
        // "The menu opens" and "The dialog opens" are told apart by words that a subject leaves out.
        return (subject.negated() ? "not " : "") + String.join(" ", language.statement(plain));
    }

    @Override
    public boolean same(String plain, String otherPlain, double cosine) {
        return cosine >= LEAST_COSINE
                && language.subject(plain).negated()
                        == language.subject(otherPlain).negated()
                && language.overlap(plain, otherPlain) >= LEAST_OVERLAP
                && !language.opposed(plain, otherPlain);
    }
}
