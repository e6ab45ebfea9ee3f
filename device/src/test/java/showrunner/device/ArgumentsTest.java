package showrunner.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "NaN", "0.1", "6", "1; reboot"})
    void aFontScaleThatIsNoNumberInRangeIsRefused(String value) {
        assertThatThrownBy(() -> Arguments.fontScale(Action.of(ActionKind.FONT_SCALE, value)))
                .isInstanceOf(UnsupportedActionException.class)
                .hasMessage("font-scale takes a number from 0.25 to 5, not \"" + value + "\".");
    }

    @Test
    void aScrollMovesTheFingerAwayFromWhatIsWantedAndASwipeTheWayItSays() {
        assertThat(Arguments.finger(Action.scroll(Direction.DOWN, null))).isEqualTo(Direction.UP);
        assertThat(Arguments.finger(Action.swipe(Direction.DOWN, null))).isEqualTo(Direction.DOWN);
    }
}
