package showrunner.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

class ListItemTest {
    private final Sketch list = Sketch.page("Podcasts").list(List.of("Ada", "Grace"), name -> {});

    @ParameterizedTest
    @CsvSource({"Grace, Grace", "Episodes, ''"})
    void anItemOpenedEarlierIsNotTheSubjectThoughItsNameLingers(String heading, String subject) {
        Trace trace = Transitions.trace(
                Transitions.tap(list, "Ada", page("Ada")),
                Transitions.tap(page("Ada"), "Close", list),
                Transitions.tap(list, "Grace", page("Grace")),
                Transitions.tap(page(heading), "Unsubscribe", list));

        assertThat(ListItem.of(trace, 3).map(ListItem::name).orElse("")).isEqualTo(subject);
    }

    private static Sketch page(String heading) {
        return Sketch.page("Podcast")
                .text("name", heading)
                .button("Close", () -> {})
                .button("Unsubscribe", () -> {})
                .text("playing", "Ada");
    }
}
