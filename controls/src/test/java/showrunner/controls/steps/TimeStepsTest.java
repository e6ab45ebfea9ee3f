package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Bounds;
import showrunner.device.Node;

class TimeStepsTest {
    private abstract static class Clock extends FakeScreen {
        final int[] parts = {9, 30};
        String half = "AM";

        String time() {
            return "%d:%02d %s".formatted(parts[0], parts[1], half);
        }
    }

    /** As Material's: in keyboard mode only the chosen part is a field, and the other is a chip. */
    private static final class MaterialClock extends Clock {
        boolean keyboard;
        int chosen;

        @Override
        List<Node> draw() {
            List<Node> nodes = new ArrayList<>();
            for (int part : List.of(0, 1)) {
                var box = new Bounds(100 + 200 * part, 300, 280 + 200 * part, 420);
                String shown = "%02d".formatted(parts[part]);
                Node chip = button("", shown, box, () -> chosen = part);
                nodes.add(
                        keyboard && chosen == part
                                ? field("", shown, box, typed -> parts[part] = Integer.parseInt(typed))
                                : node(
                                        "Chip",
                                        "",
                                        shown,
                                        parts[part] + (part == 0 ? " o'clock" : " minutes"),
                                        chip.bounds(),
                                        List.of(),
                                        Node.Flag.CLICKABLE,
                                        Node.Flag.CHECKABLE));
            }
            nodes.add(
                    button("material_clock_period_am_button", "AM", new Bounds(520, 300, 620, 360), () -> half = "AM"));
            nodes.add(
                    button("material_clock_period_pm_button", "PM", new Bounds(520, 360, 620, 420), () -> half = "PM"));
            nodes.add(button("material_timepicker_mode_button", "", row(6), () -> keyboard = !keyboard));
            return nodes;
        }
    }

    /** As the platform's: the wheel of the day's halves has a button on one side only. */
    private static class TimeWheels extends Clock {
        @Override
        List<Node> draw() {
            boolean morning = half.equals("AM");
            Node other =
                    button("", morning ? "PM" : "AM", cell(2, morning ? 2 : 0), () -> half = morning ? "PM" : "AM");
            return List.of(
                    wheel(0, value -> parts[0] = (value + 11) % 12 + 1),
                    wheel(1, value -> parts[1] = (value + 60) % 60),
                    picker(2, List.of(other, field("", half, cell(2, 1), typed -> {}))));
        }

        private Node wheel(int part, IntConsumer set) {
            int now = parts[part];
            return picker(
                    part,
                    List.of(
                            button("", "" + (now - 1), cell(part, 0), () -> set.accept(now - 1)),
                            field("", "" + now, cell(part, 1), typed -> set.accept(Integer.parseInt(typed))),
                            button("", "" + (now + 1), cell(part, 2), () -> set.accept(now + 1))));
        }

        private static Node picker(int column, List<Node> cells) {
            return node(
                    "NumberPicker", "", "", "", new Bounds(100 + 180 * column, 300, 220 + 180 * column, 600), cells);
        }

        private static Bounds cell(int column, int line) {
            return new Bounds(100 + 180 * column, 300 + 100 * line, 220 + 180 * column, 400 + 100 * line);
        }
    }

    @Test
    void aMonthIsSetOnAPickerThatHasNoYear() throws StepFailure {
        var picker = new FakeScreen() {
            final List<String> months = List.of("May", "June", "July", "August");
            int month = 1;

            @Override
            List<Node> draw() {
                return List.of(
                        TimeWheels.picker(0, List.of(field("", "30", TimeWheels.cell(0, 1), typed -> {}))),
                        TimeWheels.picker(
                                1,
                                List.of(
                                        button("", months.get(month - 1), TimeWheels.cell(1, 0), () -> month--),
                                        field("", months.get(month), TimeWheels.cell(1, 1), typed -> {}),
                                        button("", months.get(month + 1), TimeWheels.cell(1, 2), () -> month++))));
            }
        };

        picker.play("Set the month to July");

        assertThat(picker.month).isEqualTo(2);
    }

    private static final class Alarms extends TimeWheels {
        String saved = "";

        @Override
        List<Node> draw() {
            if (!dialog) {
                return List.of(
                        button("", "Add alarm", row(0), () -> dialog = true),
                        button("", "Snooze", row(1), () -> {}),
                        button("", saved.isEmpty() ? "9:30 AM" : saved, row(2), () -> dialog = true));
            }
            List<Node> nodes = new ArrayList<>(super.draw());
            nodes.add(button("", "Cancel", row(6), () -> dialog = false));
            nodes.add(button("", "Set", row(7), () -> {
                saved = time();
                dialog = false;
            }));
            return nodes;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Add an alarm for 9:32                            | 9:32 AM
            Change the 9:30 AM alarm to 9:33                 | 9:33 AM
            Add an alarm for 9:32; Tap Set                   | 9:32 AM
            Tap Add alarm; Set the time to 9:32; Tap Snooze  | 9:32 AM
            Tap Add alarm; Set the time to 9:32; Tap Set     | 9:32 AM
            Tap Add alarm; Set the time to 9:32; Tap Cancel  | ''
            Tap Add alarm; Set the time to 9:32; Go back     | ''
            """)
    void aPickerIsConfirmedOnceUnlessTheStoryLeavesIt(String story, String saved) throws StepFailure {
        var alarms = new Alarms();

        alarms.play(story.split("; "));

        assertThat(alarms.saved).isEqualTo(saved);
        assertThat(alarms.dialog).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"19:05, 7:05 PM", "00:15, 12:15 AM", "12:00, 12:00 PM", "10:31 AM, 10:31 AM"})
    void aTimeIsSetOnMaterialsClockAndOnWheels(String written, String shown) throws StepFailure {
        for (Clock clock : List.of(new MaterialClock(), new TimeWheels())) {
            clock.play("Set the time to " + written);

            assertThat(clock.time()).isEqualTo(shown);
        }
    }
}
