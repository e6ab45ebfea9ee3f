package showrunner.graph.build;

import showrunner.graph.index.Recent;
import showrunner.graph.story.AppName;
import showrunner.graph.story.Language;
import showrunner.language.StepMeaning;
import showrunner.language.StepMeanings;

/** Steps are the same when their actions, targets and polarities are. */
final class SameStep implements Sameness {
    private final StepMeanings meanings;
    private final AppName app;
    private final Recent<String, StepMeaning> known = new Recent<>(50_000);

    SameStep(Language language, AppName app) {
        this.meanings = language.meanings();
        this.app = app;
    }

    @Override
    public String plain(String wording) {
        return app.generalise(wording);
    }

    @Override
    public String key(String plain) {
        return known.get(plain, meanings::of).key();
    }

    @Override
    public boolean same(String plain, String otherPlain, double cosine) {
        return cosine >= StepMeanings.LEAST_COSINE
                && meanings.same(known.get(plain, meanings::of), known.get(otherPlain, meanings::of), cosine);
    }
}
