package showrunner.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ControlRefTest {
    private final List<Control> before = Controls.of(WrittenViews.screen(ControlsTest.EPISODES));
    private final ControlRef playKelp = ControlRef.of(before.get(4), before);

    @Test
    void findsTheControlAfterItsRowHasMoved() {
        String swapped =
                ControlsTest.EPISODES.replace("Kelp forests", "New arrival").replace("First tulips", "Kelp forests");

        assertThat(playKelp.find(Controls.of(WrittenViews.screen(swapped))))
                .map(Control::touch)
                .contains(new Point(360, 50));
    }

    @Test
    void doesNotTakeTheSameButtonOfAnotherRow() {
        String gone = ControlsTest.EPISODES.replace("Kelp forests", "New arrival");

        assertThat(playKelp.find(Controls.of(WrittenViews.screen(gone)))).isEmpty();
    }

    @Test
    void aCountInALabelMayChange() {
        List<Control> three = Controls.of(WrittenViews.screen("Button 0 0 100 50 clickable text=\"Inbox (3)\""));
        List<Control> four = Controls.of(WrittenViews.screen("Button 0 60 100 110 clickable text=\"Inbox (4)\""));

        assertThat(ControlRef.of(three.get(0), three).find(four)).contains(four.get(0));
    }

    @Test
    void twinsAreToldApartByTheirOrder() {
        List<Control> twins = Controls.of(WrittenViews.screen("""
                LinearLayout 0 0 400 800
                  Button 0 0 100 50 clickable text=Add
                  Button 0 60 100 110 clickable text=Add
                """));

        assertThat(twins)
                .allSatisfy(twin ->
                        assertThat(ControlRef.of(twin, twins).find(twins)).contains(twin));
    }
}
