package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Bounds;
import showrunner.device.Node;

class CardsAndColumnsTest {
    private static final class Reminders extends FakeScreen {
        final List<String> used = new ArrayList<>();
        private final List<String> times;

        Reminders(String... times) {
            this.times = List.of(times);
        }

        @Override
        List<Node> draw() {
            List<Node> nodes = new ArrayList<>(List.of(text("Pill reminders", new Bounds(20, 20, 300, 100))));
            times.forEach(time -> nodes.add(card(time, 200 + 300 * times.indexOf(time))));
            return nodes;
        }

        private Node card(String time, int top) {
            List<Node> parts = List.of(
                    widget("TextView", "", time, new Bounds(60, top, 300, top + 80), () -> used.add("time " + time)),
                    node("View", "", "", "Expand", new Bounds(600, top, 660, top + 60), List.of()),
                    widget(
                            "Switch",
                            "",
                            "",
                            new Bounds(560, top + 80, 660, top + 160),
                            () -> used.add("switch " + time),
                            Node.Flag.CHECKABLE,
                            Node.Flag.CHECKED),
                    text("Daily", new Bounds(60, top + 100, 200, top + 160)),
                    button("", "Delete", new Bounds(460, top + 190, 660, top + 260), () -> used.add("delete " + time)));
            Node whole = widget("View", "", "", new Bounds(40, top, 680, top + 260), () -> used.add("card " + time));
            return node("View", "", "", "", whole.bounds(), parts, Node.Flag.CLICKABLE);
        }
    }

    private static final class Scores extends FakeScreen {
        final List<String> typed = new ArrayList<>();
        private final List<String> players;
        String sittingOut = "";

        Scores(String... players) {
            this.players = List.of(players);
        }

        @Override
        List<Node> draw() {
            List<Node> nodes = new ArrayList<>();
            for (int i = 0; i < players.size(); i++) {
                int left = 40 + 340 * i;
                String column = "column " + (i + 1);
                nodes.add(text(players.get(i), new Bounds(left, 200, left + 300, 260)));
                nodes.add(text("0", new Bounds(left, 280, left + 300, 340)));
                for (String hint : players.get(i).equals(sittingOut) ? List.<String>of() : List.of("Tricks", "Bonus")) {
                    int top = hint.equals("Tricks") ? 420 : 560;
                    Node field = field(
                            "",
                            "",
                            new Bounds(left, top, left + 300, top + 80),
                            text -> typed.add(column + " " + hint));
                    nodes.add(new Node(
                            field.className(), "", "", "", hint, "app", field.bounds(), field.flags(), List.of()));
                }
            }
            return nodes;
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Open the 9:45 reminder | card 9:45",
                "Tap the 9:45 pill reminder | card 9:45",
                "Expand the 9:45 reminder | card 9:45",
                "Expand the 7:30 reminder | card 7:30",
                "Turn off the 9:45 reminder | switch 9:45",
                "Delete the 9:45 reminder | delete 9:45",
                "Expand the 09:45 reminder | card 9:45",
                "Open the 09:45 reminder | card 9:45",
                "Tap 9:45 | time 9:45"
            })
    void aCardIsKnownByItsNumber(String step, String used) throws StepFailure {
        var app = new Reminders("7:30", "9:45");

        app.play(step);

        assertThat(app.used).containsExactly(used);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Open", "Expand", "Turn off", "Delete"})
    void theOnlyCardIsNotOneWithAnotherNumber(String verb) {
        var app = new Reminders("7:30");

        assertThatThrownBy(() -> app.play(verb + " the 9:45 reminder")).isInstanceOf(StepFailure.class);
        assertThat(app.used).isEmpty();
    }

    @Test
    void onlyTheOneCardNeedsNoName() throws StepFailure {
        var one = new Reminders("7:30");
        var two = new Reminders("7:30", "9:45");

        one.play("Expand the reminder");

        assertThat(one.used).containsExactly("card 7:30");
        assertThatThrownBy(() -> two.play("Expand the reminder")).hasMessageContaining("not clear");
        assertThatThrownBy(() -> two.play("Delete the reminder")).hasMessageContaining("not clear");
    }

    @ParameterizedTest
    @CsvSource({"Enter 2 in Bonus under Ida, column 1 Bonus", "Enter 2 in Tricks for Olga, column 2 Tricks"})
    void aColumnsHeadingIsAPlace(String step, String typed) throws StepFailure {
        var app = new Scores("Ida", "Olga");

        app.play(step);

        assertThat(app.typed).containsExactly(typed);
    }

    @Test
    void aColumnsHeadingMayHaveANumber() throws StepFailure {
        var app = new Scores("Team 1", "Team 2");

        app.play("Enter 5 in Bonus for Team 2");

        assertThat(app.typed).containsExactly("column 2 Bonus");
    }

    @Test
    void aColumnWithoutTheFieldDoesNotLendItsNameToTheNext() {
        var app = new Scores("Ida", "Olga");
        app.sittingOut = "Olga";

        assertThatThrownBy(() -> app.play("Enter 2 in Bonus under Olga")).hasMessageContaining("for \"Olga\"");
        assertThat(app.typed).isEmpty();
    }

    @Test
    void theLogNamesTheColumn() throws StepFailure {
        assertThat(new Scores("Ida", "Olga").play("Enter 2 in Bonus under Olga"))
                .containsExactly("Type \"2\" into \"Bonus\" under \"Olga\"");
    }

    @Test
    void fieldsOfOneNameAreNotGuessedAmong() {
        var named = new Scores("Ida", "Olga");
        var unnamed = new Scores("1", "2");

        assertThatThrownBy(() -> named.play("Enter 2 in Bonus")).hasMessageContainingAll("under \"Ida\"", "\"Olga\"");
        assertThatThrownBy(() -> named.play("Enter 2 in Bonus under Uma")).isInstanceOf(StepFailure.class);
        assertThatThrownBy(() -> unnamed.play("Enter 2 in Bonus")).hasMessageContaining("not clear");
        assertThat(named.typed).isEmpty();
        assertThat(unnamed.typed).isEmpty();
    }
}
