package showrunner.device.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;
import showrunner.device.rig.CountingTime;

class FreezeWatchTest {
    private static final DeviceEvent ANR = new DeviceEvent(DeviceEvent.Kind.ANR, "ANR in org.example");

    private final CountingTime time = new CountingTime();
    private final long start = time.millis();
    private final List<String> calls = new ArrayList<>();
    private Duration answer = Duration.ZERO;
    private long loggedAt = Long.MAX_VALUE;

    private final FreezeWatch watch = new FreezeWatch(
            (Backend) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {Backend.class},
                    (backend, method, arguments) -> call(method.getName())),
            time);

    private List<DeviceEvent> call(String method) {
        calls.add(method);
        if (method.equals("sendIdleKey")) {
            time.pause(answer);
        } else if (method.equals("events") && time.millis() - start >= loggedAt) {
            loggedAt = Long.MAX_VALUE;
            return List.of(ANR);
        }
        return List.of();
    }

    private void blockedInput() {
        time.pause(Duration.ofSeconds(30));
        throw new DeviceException("X1 did not answer");
    }

    @Test
    void anAppThatAnswersCostsOneKey() {
        watch.probe();

        assertThat(calls).containsExactly("sendIdleKey");
    }

    @Test
    void anAnrThatIsLoggedLateStillComesWithItsActionAndTheAppIsClosed() {
        answer = Duration.ofSeconds(7);
        loggedAt = 19_000;

        watch.probe();

        assertThat(calls).endsWith("stop");
        assertThat(watch.events()).containsExactly(ANR);
        assertThat(watch.events()).isEmpty();
    }

    @Test
    void aSlowLineIsNoFreeze() {
        answer = Duration.ofSeconds(9);

        watch.probe();

        assertThat(watch.events()).isEmpty();
        assertThat(calls).doesNotContain("stop");
    }

    @Test
    void aTouchThatAFrozenAppBlocksIsNoLostDevice() {
        loggedAt = 9_000;

        watch.gesture(this::blockedInput);

        assertThat(watch.events()).containsExactly(ANR);
    }

    @Test
    void aTouchThatHangsWithNoAnrIsTheDevicesTrouble() {
        assertThatThrownBy(() -> watch.gesture(this::blockedInput)).hasMessage("X1 did not answer");
    }
}
