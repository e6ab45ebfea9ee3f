package showrunner.agents.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import showrunner.device.ActionKind;

class PlayerReplyTest {
    @Test
    void aModelCanAnswerWithEveryKindOfActionAndTwoWaysOfDoingNothing() {
        List<String> names = Stream.concat(
                        Stream.of(ActionKind.values()).map(ActionKind::name), Stream.of("ALREADY_DONE", "CANNOT"))
                .toList();

        assertThat(Stream.of(PlayerReply.Deed.values()).map(Enum::name)).containsExactlyInAnyOrderElementsOf(names);
    }
}
