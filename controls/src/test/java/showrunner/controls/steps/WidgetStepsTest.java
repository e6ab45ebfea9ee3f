package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Bounds;
import showrunner.device.Node;

class WidgetStepsTest {
    /** The platform's wheels: a day or a month that goes round carries over, and a typed month is
     * completed from its first letter. */
    private static final class DateWheels extends FakeScreen {
        LocalDate saved = LocalDate.of(2030, 12, 31);
        LocalDate shown = saved;

        @Override
        List<Node> draw() {
            if (!dialog) {
                return List.of(text("Due", row(0)), button("", saved.toString(), row(1), () -> dialog = true));
            }
            DateTimeFormatter month = DateTimeFormatter.ofPattern("MMM", Locale.ENGLISH);
            return List.of(
                    wheel(
                            100,
                            month::format,
                            shown::plusMonths,
                            typed -> shown.withMonth("JFMAMJJASOND".indexOf(typed.charAt(0)) + 1)),
                    wheel(
                            280,
                            date -> "" + date.getDayOfMonth(),
                            shown::plusDays,
                            typed -> shown.withDayOfMonth(Integer.parseInt(typed))),
                    wheel(
                            460,
                            date -> "" + date.getYear(),
                            shown::plusYears,
                            typed -> shown.withYear(Integer.parseInt(typed))),
                    button("button1", "OK", row(6), () -> {
                        saved = shown;
                        dialog = false;
                    }));
        }

        private Node wheel(
                int x,
                Function<LocalDate, String> label,
                Function<Integer, LocalDate> turn,
                Function<String, LocalDate> type) {
            return node(
                    "NumberPicker",
                    "",
                    "",
                    "",
                    new Bounds(x, 300, x + 120, 600),
                    List.of(
                            button(
                                    "",
                                    label.apply(turn.apply(-1)),
                                    new Bounds(x, 300, x + 120, 400),
                                    () -> shown = turn.apply(-1)),
                            field(
                                    "",
                                    label.apply(shown),
                                    new Bounds(x, 400, x + 120, 500),
                                    typed -> shown = type.apply(typed)),
                            button(
                                    "",
                                    label.apply(turn.apply(1)),
                                    new Bounds(x, 500, x + 120, 600),
                                    () -> shown = turn.apply(1))),
                    Node.Flag.SCROLLABLE);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'December 1, 2030', 2030-12-01",
        "2 January 2030, 2030-01-02",
        "'May 21, 2008', 2008-05-21",
        "2032-02-29, 2032-02-29",
        "28.06.2029, 2029-06-28"
    })
    void aDateIsSetOnWheelsAndConfirmed(String written, LocalDate date) throws StepFailure {
        var app = new DateWheels();

        app.play("Set Due to " + written);

        assertThat(app.saved).isEqualTo(date);
    }

    @Test
    void aSearchNeverScrollsAWheel() {
        var app = new DateWheels();

        assertThatThrownBy(() -> app.play("Tap Due", "Open About")).isInstanceOf(StepFailure.class);
        assertThat(app.view().mainList()).isPresent();
        assertThat(app.moves()).hasSize(1);
    }

    @Test
    void aDateIsFoundInMaterialsCalendar() throws StepFailure {
        var app = new FakeScreen() {
            LocalDate month = LocalDate.of(2030, 11, 1);
            LocalDate picked = month;

            @Override
            List<Node> draw() {
                List<Node> nodes = new ArrayList<>(List.of(
                        button(
                                "month_navigation_fragment_toggle",
                                DateTimeFormatter.ofPattern("MMMM yyyy", Locale.GERMAN)
                                        .format(month),
                                row(0),
                                () -> {}),
                        button("month_navigation_next", "", row(1), () -> month = month.plusMonths(1))));
                for (int i = 0; i < month.lengthOfMonth(); i++) {
                    LocalDate day = month.plusDays(i);
                    var cell = new Bounds(100 + i % 7 * 70, 500 + i / 7 * 70, 170 + i % 7 * 70, 570 + i / 7 * 70);
                    nodes.add(widget("TextView", "", "" + (i + 1), cell, () -> picked = day));
                }
                return nodes;
            }
        };

        app.play("Select March 9, 2031");

        assertThat(app.picked).isEqualTo("2031-03-09");
    }

    @Test
    void aTimeIsTypedIntoTheClock() throws StepFailure {
        var app = new FakeScreen() {
            final String[] parts = {"9", "00", "AM"};
            boolean keyboard;

            @Override
            List<Node> draw() {
                Node mode = button("toggle_mode", "", row(4), () -> keyboard = true);
                return keyboard
                        ? List.of(
                                field(
                                        "input_hour",
                                        parts[0],
                                        new Bounds(100, 300, 200, 380),
                                        typed -> parts[0] = typed),
                                field(
                                        "input_minute",
                                        parts[1],
                                        new Bounds(220, 300, 320, 380),
                                        typed -> parts[1] = typed),
                                mode)
                        : List.of(button("pm_label", "PM", row(0), () -> parts[2] = "PM"), mode);
            }
        };

        app.play("Set the time to 19:05");

        assertThat(app.parts).containsExactly("7", "05", "PM");
    }

    @Test
    void aSliderIsMovedUntilItsNumberIsTheWantedOne() throws StepFailure {
        var app = new FakeScreen() {
            int volume = 3;

            @Override
            List<Node> draw() {
                return List.of(
                        text("Volume", new Bounds(0, 300, 100, 380)),
                        widget("SeekBar", "", "", row(0), () -> volume = (touched.x() - 100) / 10),
                        text("" + volume, new Bounds(630, 300, 720, 380)));
            }
        };

        app.play("Set Volume to 37");

        assertThat(app.volume).isEqualTo(37);
        assertThat(app.moves())
                .startsWith("Tap \"Volume\" at 50% of its length", "Tap \"Volume\" at 75% of its length");
        assertThatThrownBy(() -> app.play("Set Volume to 90"))
                .hasMessage("The slider does not stop at 90. The nearest that a touch can set: 51.");
    }

    @ParameterizedTest
    @CsvSource({"Drag the slider all the way to the right, 48", "Move the slider to 7, 7", "Slide Volume to minimum, 0"
    })
    void aSliderWithAMarginIsSetInsideItsRow(String step, int wanted) throws StepFailure {
        var app = new FakeScreen() {
            int volume = 3;

            @Override
            List<Node> draw() {
                Node slider = widget(
                        "SeekBar",
                        "",
                        "",
                        row(1),
                        () -> volume = touched.x() < 115 || touched.x() > 604 ? volume : (touched.x() - 115) / 10);
                return List.of(node(
                        "LinearLayout",
                        "",
                        "",
                        "",
                        new Bounds(0, 300, 720, 460),
                        List.of(text("Volume", row(0)), slider, text("" + volume, new Bounds(630, 380, 720, 460))),
                        Node.Flag.CLICKABLE));
            }
        };

        app.play(step);

        assertThat(app.volume).isEqualTo(wanted);
    }

    @Test
    void aSliderThatDoesNotMoveIsNotAtItsMaximum() {
        var app = new FakeScreen() {
            @Override
            List<Node> draw() {
                return List.of(
                        text("Volume", new Bounds(0, 300, 100, 380)), widget("SeekBar", "", "", row(0), () -> {}));
            }
        };

        assertThatThrownBy(() -> app.play("Set Volume to maximum")).hasMessage("The slider did not move to its end.");
    }

    private static class DropDown extends FakeScreen {
        String size = "Small";

        void choose(String option) {
            size = option;
        }

        @Override
        List<Node> draw() {
            List<String> options = List.of("Small", "Extra large", "Large");
            return dialog
                    ? options.stream()
                            .map(option -> button("", option, row(options.indexOf(option)), () -> {
                                choose(option);
                                dialog = false;
                            }))
                            .toList()
                    : List.of(text("Text size", row(0)), widget("Spinner", "", size, row(1), () -> dialog = true));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Set Text Size to Large",
                "Set the text size to large",
                "Select \"Large\" from the Text size dropdown"
            })
    void theAppsDropDownIsSetAndNotTheDevicesFont(String step) throws StepFailure {
        assertThat(new DropDown().play(step)).containsExactly("Tap \"Small\"", "Tap \"Large\"");
    }

    @Test
    void aValueThatIsNotOfferedIsRefusedAndTheListIsClosed() {
        var app = new DropDown();

        assertThatThrownBy(() -> app.play("Set Text Size to Tiny"))
                .hasMessage("\"Text size\" does not offer \"Tiny\". It offers \"Small\", \"Extra large\", \"Large\".");
        assertThat(app.moves()).containsExactly("Tap \"Small\"", "Go back");
    }

    @Test
    void aChoiceThatDoesNotShowIsNotPlayed() {
        var app = new DropDown() {
            @Override
            void choose(String option) {}
        };

        assertThatThrownBy(() -> app.play("Set Text Size to Large"))
                .hasMessageContaining("shows \"Small\" after \"Large\"");
    }
}
