package showrunner.device.android;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceEvent.Kind;

class AppLogTest {
    private static final String CRASH = """
            ActivityManager 600 I Start proc 41:org.example/u0a1 for top-activity
            Database 41 W slow query
            Other 77 W not ours
            AndroidRuntime 41 E FATAL EXCEPTION: main
            AndroidRuntime 41 E Process: org.example, PID: 41
            Noise 77 E in between
            AndroidRuntime 41 E java.lang.IllegalStateException: closed
            AndroidRuntime 41 E \tat org.example.Store.read(Store.java:7)
            AndroidRuntime 41 E FATAL EXCEPTION: worker
            AndroidRuntime 41 E Process: org.example, PID: 41
            AndroidRuntime 41 E java.lang.InterruptedException
            """;

    private final AppLogFilter log = new AppLogFilter("org.example");

    private static String threadtime(String lines) {
        return lines.replaceAll("(?m)^(\\S+) (\\d+) (\\w) ", "03-14 09:26:53.589  $2  $2 $3 $1: ");
    }

    private List<DeviceEvent> read(String lines) {
        return log.read(LogLine.parse(threadtime(lines)));
    }

    @Test
    void aCrashIsItsFirstStackTraceAfterTheAppsOwnWarnings() {
        assertThat(read(CRASH))
                .containsExactly(
                        new DeviceEvent(Kind.LOG, "W/Database: slow query"),
                        new DeviceEvent(
                                Kind.CRASH,
                                "java.lang.IllegalStateException: closed\n\tat org.example.Store.read(Store.java:7)"));
    }

    @Test
    void aSecondProcessOfTheAppCountsAndAnAppWithALongerNameDoesNot() {
        assertThat(read(CRASH.replace("org.example,", "org.example:sync,"))).anyMatch(e -> e.kind() == Kind.CRASH);
        assertThat(read(CRASH.replace("org.example", "org.example.pro"))).isEmpty();
    }

    @Test
    void anAnrHasItsReason() {
        assertThat(read("""
                        ActivityManager 600 E ANR in com.android.systemui
                        ActivityManager 600 E Reason: not ours
                        ActivityManager 600 E ANR in org.example (org.example/.Main)
                        ActivityManager 600 E PID: 41
                        ActivityManager 600 E Reason: Input dispatching timed out
                        """))
                .containsExactly(new DeviceEvent(
                        Kind.ANR, "ANR in org.example (org.example/.Main)\nReason: Input dispatching timed out"));
    }

    @Test
    void aNativeCrashIsToldOnceWhetherOrNotItsTombstoneComesInTime() {
        String signal = """
                ActivityManager 600 I Start proc 41:org.example/u0a1 for top-activity
                libc 41 F Fatal signal 11 (SIGSEGV), code 1 in tid 41 (rg.example)
                """;
        String tombstone = """
                DEBUG 90 F pid: 41, tid: 41, name: rg.example  >>> org.example <<<
                DEBUG 90 F signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0
                DEBUG 90 F     x0  b400007954dd3360
                DEBUG 90 F       #00 pc 0001 libplay.so (decode+12)
                """;

        assertThat(read(signal + tombstone))
                .filteredOn(event -> event.kind() == Kind.NATIVE_CRASH)
                .extracting(DeviceEvent::text)
                .containsExactly("signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0\n"
                        + "      #00 pc 0001 libplay.so (decode+12)");
        assertThat(read(signal)).filteredOn(e -> e.kind() == Kind.NATIVE_CRASH).hasSize(1);
        assertThat(read(tombstone)).isEmpty();
    }

    @Test
    void aFloodOfWarningsIsCutToTheLatest() {
        String flood = "ActivityManager 600 I Start proc 41:org.example/u0a1\n" + "App 41 W again\n".repeat(5_000);

        assertThat(read(flood + "App 41 W last"))
                .hasSize(50)
                .last()
                .isEqualTo(new DeviceEvent(Kind.LOG, "W/App: last"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "03-14 09:26:53.589   41   52 W My Tag  : a: b",
                "         1773480413.589    41    52 W My Tag: a: b",
                "03-14 09:26:53.589 W/My Tag(   41): a: b",
                "W/My Tag  (   41): a: b\r\n",
                "2026-03-14 09:26:53.589 41-52/org.example W/My Tag: a: b",
                "--------- beginning of main\n[ 03-14 09:26:53.589    41:   52 W/My Tag ]\na: b\n\n"
            })
    void everyFormatOfLogcatIsRead(String text) {
        assertThat(LogLine.parse(text))
                .map(line -> line.pid() + "|" + line.level() + "|" + line.tag() + "|" + line.message())
                .containsExactly("41|W|My Tag|a: b");
    }

    @Property(seed = "3", tries = 200)
    void noiseInTheLogNeverMakesASecondCrash(@ForAll @IntRange(max = 700) int at, @ForAll String noise) {
        var text = new StringBuilder(threadtime(CRASH));
        text.insert(at % text.length(), noise);

        assertThat(log.read(LogLine.parse(text.toString())))
                .filteredOn(event -> event.kind() != Kind.LOG)
                .hasSizeLessThan(2);
    }
}
