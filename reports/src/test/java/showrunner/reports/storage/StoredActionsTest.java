package showrunner.reports.storage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.Action;

class StoredActionsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"kind\":\"long-tap\",\"at\":{\"x\":5,\"y\":6}}",
                "{\"kind\":\"input\",\"at\":{\"x\":5,\"y\":6},\"value\":\"\"}",
                "{\"kind\":\"input\",\"value\":\"tea\"}",
                "{\"kind\":\"scroll\",\"direction\":\"down\",\"area\":{\"left\":0,\"top\":1,\"right\":2,\"bottom\":3}}",
                "{\"kind\":\"wait\",\"value\":\"500\"}",
                "{\"kind\":\"back\"}"
            })
    void eachSortIsWrittenAsItWasRead(String stored) {
        Action action =
                Json.convert(Json.parse(stored).orElseThrow(), Action.class).orElseThrow();

        assertThat(Json.line(action)).isEqualTo(stored);
    }
}
