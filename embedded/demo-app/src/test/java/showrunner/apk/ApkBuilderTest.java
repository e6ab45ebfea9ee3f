package showrunner.apk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.android.apksig.ApkVerifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApkBuilderTest {
    @TempDir
    Path folder;

    @Test
    void buildsAnotherAppAgainOnlyWhenItsInputOrTheApkChanged() throws IOException {
        ApkBuilder builder = appThatRuns("setTitle(\"first edition\");");
        Path apk = folder.resolve("out/tiny.apk");

        assertThat(builder.build(apk, Map.of())).isTrue();
        assertThat(builder.build(apk, Map.of())).isFalse();

        Files.writeString(apk, "damaged");
        assertThat(builder.build(apk, Map.of())).isTrue();
        assertThat(entry(apk, "classes.dex")).contains("first edition");

        assertThat(builder.build(apk, Map.of("note.txt", "héllo"))).isTrue();
        assertThat(entry(apk, "assets/note.txt")).isEqualTo("héllo");

        assertThat(appThatRuns("setTitle(\"second edition\");").build(apk, Map.of("note.txt", "héllo")))
                .isTrue();
        assertThat(entry(apk, "classes.dex")).contains("second edition").doesNotContain("robolectric");
    }

    @Test
    void refusesALambdaBecauseNoPhoneWouldRunIt() throws IOException {
        ApkBuilder builder = appThatRuns("runOnUiThread(() -> finish());");

        assertThatThrownBy(() -> builder.build(folder.resolve("tiny.apk"), Map.of()))
                .isInstanceOf(ApkBuildException.class)
                .hasMessageContaining("lambdas");
        assertThat(folder.resolve("tiny.apk")).doesNotExist();
    }

    @Test
    void passesOnWhatTheCompilerSaid() throws IOException {
        ApkBuilder builder = appThatRuns("noSuchMethod();");

        assertThatThrownBy(() -> builder.build(folder.resolve("tiny.apk"), Map.of()))
                .hasMessageContaining("Tiny.java")
                .hasMessageContaining("noSuchMethod");
    }

    @Test
    void signsAndAlignsAsAPhoneRequires() throws Exception {
        Path apk = Path.of(System.getProperty("showrunner.home"), "demo", "fixed.apk");

        var verdict = new ApkVerifier.Builder(apk.toFile())
                .setMinCheckedPlatformVersion(26)
                .build()
                .verify();

        assertThat(verdict.isVerified()).isTrue();
        assertThat(verdict.isVerifiedUsingV2Scheme()).isTrue();
        try (var zip = new ZipFile(apk.toFile())) {
            ZipEntry table = zip.getEntry("resources.arsc");
            String start = new String(zip.getInputStream(table).readNBytes(64), ISO_8859_1);
            int offset = Files.readString(apk, ISO_8859_1).indexOf(start);
            assertThat(table.getMethod()).isEqualTo(ZipEntry.STORED);
            assertThat(offset % 4).isZero();
        }
    }

    private ApkBuilder appThatRuns(String statement) throws IOException {
        Path source = folder.resolve("tiny app");
        Files.createDirectories(source.resolve("java"));
        Files.writeString(source.resolve("AndroidManifest.xml"), """
                <manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.example.tiny">
                    <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="34" />
                    <application><activity android:name=".Tiny" android:exported="true" /></application>
                </manifest>
                """);
        Files.writeString(source.resolve("java/Tiny.java"), """
                package org.example.tiny;
                public class Tiny extends android.app.Activity {
                    @Override protected void onStart() { super.onStart(); %s }
                }
                """.formatted(statement));
        return new ApkBuilder(source, folder.resolve("work"));
    }

    static String entry(Path apk, String name) throws IOException {
        try (var zip = new ZipFile(apk.toFile())) {
            return new String(zip.getInputStream(zip.getEntry(name)).readAllBytes(), UTF_8);
        }
    }
}
