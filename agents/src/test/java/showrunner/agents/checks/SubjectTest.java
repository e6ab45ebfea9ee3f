package showrunner.agents.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.fake.Beats;
import showrunner.agents.fake.Sketch;
import showrunner.agents.stage.Take;

class SubjectTest {
    private final Sketch list = Sketch.page("Podcasts").list(List.of("Ada", "Grace"), name -> {});

    @ParameterizedTest
    @CsvSource({"Grace, Grace", "Episodes, ''"})
    void anItemOpenedEarlierIsNotTheSubjectThoughItsNameLingers(String heading, String subject) {
        Take take = Beats.take(
                Beats.tap(list, "Ada", page("Ada")),
                Beats.tap(page("Ada"), "Close", list),
                Beats.tap(list, "Grace", page("Grace")),
                Beats.tap(page(heading), "Unsubscribe", list));

        assertThat(Subject.of(take, 3).map(Subject::name).orElse("")).isEqualTo(subject);
    }

    private static Sketch page(String heading) {
        return Sketch.page("Podcast")
                .text("name", heading)
                .button("Close", () -> {})
                .button("Unsubscribe", () -> {})
                .text("playing", "Ada");
    }
}
