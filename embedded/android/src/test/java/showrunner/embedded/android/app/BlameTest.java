package showrunner.embedded.android.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            app    | NullPointerException     | org.example.Page                   | because "adapter" is null
            app    | NullPointerException     | org.example.Page                   | because "android.net.ConnectivityManager.getActiveNetworkInfo()" is null
            app    | IllegalStateException    | android.app.FragmentManagerImpl    | Fragment already added
            app    | OutOfMemoryError         | org.robolectric.shadows.ShadowLog  | Java heap space
            app    | ClassNotFoundException   | showrunner.embedded.android.Loader | org.example.Misspelt
            device | ClassNotFoundException   | showrunner.embedded.android.Loader | android.app.Later
            device | NullPointerException     | org.example.Page                   | because "android.net.wifi.WifiManager.getDhcpInfo()" is null
            device | NullPointerException     | org.example.Page                   | because "org.example.Page.getSystemService()" is null
            device | NullPointerException     | android.media.MediaCodec           | because "this.buffer" is null
            device | IllegalStateException    | org.robolectric.shadows.ShadowCall | not stubbed
            device | IllegalArgumentException | android.graphics.BaseCanvas        | Software rendering doesn't support RuntimeShader
            device | NoSuchMethodError        | org.example.Page                   | java.lang.Thread.stop
            device | UnsatisfiedLinkError     | org.example.Codec                  | decode
            """)
    void aFailureIsTheAppsOnlyIfAPhoneWouldHaveHadItToo(String whose, String type, String thrower, String message)
            throws ReflectiveOperationException {
        var thrown = (Throwable)
                Class.forName("java.lang." + type).getConstructor(String.class).newInstance(message);
        thrown.setStackTrace(new StackTraceElement[] {new StackTraceElement(thrower, "run", null, 1)});

        assertThat(Blame.onDevice(new RuntimeException("Unable to start activity", thrown))
                        .isPresent())
                .isEqualTo(whose.equals("device"));
    }
}
