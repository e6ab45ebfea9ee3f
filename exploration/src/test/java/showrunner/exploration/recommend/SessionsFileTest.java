package showrunner.exploration.recommend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionsFileTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            UTF-8        | session,action,time/a,Tap Save,2/b,Tap Café,1/a,Tap Café,1
            UTF-16       | Session ID;Action;Timestamp/a;Tap Save;2024-05-01 10:00:30/;;/b;Tap Café;2024-05-01 09:00/a;Tap Café;2024-05-01 9:59
            windows-1252 | Exported sessions//time,event,session_id/10:05,"Tap Save",a/9:00,Tap Café,b/9:00,Tap Café,a
            UTF-8        | SESSION\tACTION/a\tTap Café/SESSION\tACTION/a\t Tap Save /b\tTap Café
            """)
    void howeverItWasSavedItReadsTheSame(String charset, String lines) throws IOException {
        assertThat(read(lines.replace("/", "\r\n"), Charset.forName(charset)))
                .containsExactly(List.of("Tap Café", "Tap Save"), List.of("Tap Café"));
        assertThat(notes).isEmpty();
    }

    @Test
    void aBadRowIsSkippedAndNamed() throws IOException {
        assertThat(read("session,action,time\na,Tap Save,1\n,Tap Back,2\n", StandardCharsets.UTF_8))
                .containsExactly(List.of("Tap Save"));
        assertThat(notes).singleElement().asString().contains("sessions.csv:3");
    }

    @Test
    void anotherTableIsRefused() {
        assertThatThrownBy(() -> read("title,description\na,b\n", StandardCharsets.UTF_8))
                .hasMessageContainingAll("sessions.csv", "session, action and time");
    }

    private List<List<String>> read(String text, Charset charset) throws IOException {
        return new SessionsFile(Files.writeString(folder.resolve("sessions.csv"), text, charset), notes::add).read();
    }
}
