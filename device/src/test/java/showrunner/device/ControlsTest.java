package showrunner.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.device.Control.Role;

class ControlsTest {
    static final String EPISODES = """
            RecyclerView 0 0 400 800 scrollable
              LinearLayout 0 0 400 100 clickable
                TextView 10 10 300 40 text="First tulips"
                TextView 10 50 300 80 text="12 min"
                ImageButton 330 20 390 80 clickable desc=Play id=app:id/play
              LinearLayout 0 100 400 200 clickable
                TextView 10 110 300 140 text="Kelp forests"
                TextView 10 150 300 180 text="31 min"
                ImageButton 330 120 390 180 clickable desc=Play id=app:id/play
            """;

    private static List<Control> read(String outline) {
        return Controls.of(WrittenViews.screen(outline));
    }

    @Test
    void aRowIsNamedByItsTitleAndItsButtonsKnowTheirRow() {
        List<Control> controls = read(EPISODES);

        assertThat(controls)
                .extracting(Control::role, Control::label)
                .containsExactly(
                        tuple(Role.LIST, ""),
                        tuple(Role.ITEM, "First tulips"),
                        tuple(Role.BUTTON, "Play"),
                        tuple(Role.ITEM, "Kelp forests"),
                        tuple(Role.BUTTON, "Play"));
        assertThat(controls.get(4).context()).containsExactly("Kelp forests", "31 min");
        assertThat(controls.get(4).id()).isEqualTo("play");
    }

    @Test
    void aRowUnderTheActionBarIsTouchedWhereItReachesOut() {
        List<Control> controls = read("""
                ViewGroup 0 0 400 800
                  LinearLayout 0 0 400 40 clickable
                    TextView 10 5 200 35 text=Email
                  LinearLayout 0 40 400 80 clickable
                    TextView 10 45 200 75 text=Writing
                  FrameLayout 0 0 400 70 id=android:id/action_bar_container
                    TextView 10 20 200 50 text=Tasks
                """);

        assertThat(controls).extracting(Control::label).containsExactlyInAnyOrder("Tasks", "Writing");
        assertThat(controls)
                .filteredOn(control -> control.label().equals("Writing"))
                .allMatch(row -> row.touch().y() > 70);
    }

    @Test
    void composeHasNoIdsAndPutsTheLabelOnAChildOfTheClickableNode() {
        List<Control> controls = read("""
                View 0 0 400 800
                  View 0 100 400 600 scrollable
                    View 0 100 400 180 clickable
                      TextView 10 120 200 160 text=Aspirin
                    View 0 180 400 260 clickable
                      TextView 10 200 200 240 text=Bandage
                    View 0 590 400 900 clickable
                      TextView 10 700 200 740 text="Laid out but not shown"
                  View 300 700 380 780 clickable
                    View 320 720 360 760 desc="Add medicine"
                    Button 300 700 380 780
                """);

        assertThat(controls)
                .filteredOn(control -> !control.label().isEmpty())
                .extracting(Control::role, Control::label)
                .containsExactly(
                        tuple(Role.ITEM, "Aspirin"), tuple(Role.ITEM, "Bandage"), tuple(Role.BUTTON, "Add medicine"));
    }

    @Test
    void flutterJoinsARowsTextsIntoOneDescription() {
        List<Control> controls = read("""
                View 0 0 400 800
                  View 0 100 400 180 clickable desc="Savings&#10;120 EUR"
                  ImageView 0 720 200 800 clickable selected desc="Home&#10;Tab 1 of 2"
                """);

        assertThat(controls)
                .extracting(Control::role, Control::label)
                .containsExactly(tuple(Role.BUTTON, "Savings"), tuple(Role.TAB, "Home"));
        assertThat(controls.get(0).texts()).contains("120 EUR");
    }

    @Test
    void aFieldIsNamedByItsHintOrCaptionAndNeverByItsContent() {
        assertThat(read("""
                        LinearLayout 0 0 400 800
                          EditText 0 100 400 150 text=Name hint=Name
                          TextView 0 200 100 220 text=City
                          EditText 0 225 400 275 text=Lisbon
                        """))
                .filteredOn(control -> control.role() == Role.FIELD)
                .extracting(Control::label, Control::value)
                .containsExactly(tuple("Name", ""), tuple("City", "Lisbon"));
    }

    @Test
    void aRowThatWorksASwitchIsOneToggleWithTheSwitchsState() {
        assertThat(read("""
                        LinearLayout 0 100 400 180 clickable
                          TextView 10 110 200 140 text="Dark theme"
                          Switch 330 120 390 160 checkable checked
                        """)).singleElement().satisfies(toggle -> {
            assertThat(toggle.role()).isEqualTo(Role.TOGGLE);
            assertThat(toggle.label()).isEqualTo("Dark theme");
            assertThat(toggle.has(Node.Flag.CHECKED)).isTrue();
        });
    }

    @Test
    void aTouchAvoidsWhatLiesInOrOverTheControl() {
        List<Control> controls = read("""
                FrameLayout 0 0 400 800
                  LinearLayout 0 100 400 200 clickable desc=Card
                    Button 150 120 250 180 clickable text=Buy
                  Button 0 700 400 780 clickable text=Hidden
                  Button 0 690 400 800 clickable text=Banner
                """);

        assertThat(controls)
                .extracting(Control::label)
                .contains("Card", "Buy", "Banner")
                .doesNotContain("Hidden");
        assertThat(new Bounds(150, 120, 250, 180).contains(controls.get(0).touch()))
                .isFalse();
        assertThat(controls)
                .allSatisfy(control ->
                        assertThat(Controls.at(controls, control.touch())).contains(control));
    }

    @Test
    void anEmptyListHidesNothing() {
        assertThat(read("""
                        FrameLayout 0 0 400 800
                          Button 0 100 400 150 clickable text=Metronome
                          ListView 0 0 400 800 clickable
                        """)).extracting(Control::label).contains("Metronome");
    }

    @Test
    void anOpenDrawerHidesTheContentBehindIt() {
        Screen screen = WrittenViews.screen("""
                DrawerLayout 0 0 400 800
                  FrameLayout 0 0 400 800
                    Button 320 100 390 150 clickable text=Behind
                  LinearLayout 0 0 300 800
                    Button 0 100 300 150 clickable text=Settings
                """);

        assertThat(Controls.of(screen)).extracting(Control::label).containsExactly("Settings");
        assertThat(Controls.overlay(screen)).isTrue();
        assertThat(Controls.overlay(WrittenViews.screen(EPISODES))).isFalse();
    }
}
