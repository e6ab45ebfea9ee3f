package showrunner.reports.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CrashTraceTest {
    @Test
    void theCauseIsTheRootExceptionAndTheAppsOwnFrames() {
        CrashTrace trace = CrashTrace.ofJava("""
                java.lang.RuntimeException: Unable to start activity
                \tat android.app.ActivityThread.performLaunchActivity(ActivityThread.java:3449)
                Caused by: java.lang.NumberFormatException: For input string: ""
                \tat java.lang.Integer.parseInt(Integer.java:627)
                \tat org.example.Form.read(Form.java:40)
                \tat org.example.Form.access$000(Form.java:9)
                \tat org.example.Form$3.onClick(Form.java:21)
                """);

        assertThat(trace.exception()).isEqualTo("java.lang.NumberFormatException");
        assertThat(trace.frames()).containsExactly("org.example.Form.read", "org.example.Form.onClick");
    }

    @Test
    void lineNumbersAndTheNumbersOfAnonymousClassesDoNotChangeIt() {
        String trace = "java.lang.NullPointerException\n\tat org.example.Form$%d.onClick(%s)\n";

        assertThat(CrashTrace.ofJava(trace.formatted(1, "Form.java:21")))
                .isEqualTo(CrashTrace.ofJava(trace.formatted(4, "Unknown Source")));
    }

    @Test
    void aNativeCrashIsNamedByItsSignalAndTheAppsLibrary() {
        CrashTrace trace = CrashTrace.ofNative("""
                signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0
                #00 pc 0004a1b0  /system/lib64/libc.so (strlen+16)
                #01 pc 00000a3c  /data/app/~~x1/org.example-2/lib/arm64/libaudio.so (decode+44)
                """);

        assertThat(trace.exception()).isEqualTo("SIGSEGV");
        assertThat(trace.frames()).containsExactly("libaudio.so decode");
    }
}
