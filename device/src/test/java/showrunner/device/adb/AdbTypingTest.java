package showrunner.device.adb;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import showrunner.device.rig.Programs;

class AdbTypingTest {
    /** Android's input, as a shell function that prints the keys it would press. */
    private static final String INPUT = """
            input() {
              if [ "$1" = keyevent ]; then echo; return; fi
              rest=$2
              while [ "${rest#*"%s"}" != "$rest" ]; do printf '%s ' "${rest%%"%s"*}"; rest=${rest#*"%s"}; done
              printf %s "$rest"
            }
            """;

    @Property(seed = "3", tries = 100)
    void anyTextComesThroughARealShellExactly(
            @ForAll
                    @Chars({'%', 's', '\'', '"', '\\', '$', '(', ')', '`', ';', '*', '-', ' ', '\n', '#'})
                    @StringLength(max = 60)
                    String text)
            throws TimeoutException {
        var sh = new AdbProgram(Programs.onPath("sh"), Map.of("PATH", ""));

        AdbRunner.Output typed = sh.run(List.of(), INPUT + String.join("\n", AdbTyping.commands(text)), Adb.COMMAND);

        assertThat(typed.text() + typed.errors()).isEqualTo(text);
    }
}
