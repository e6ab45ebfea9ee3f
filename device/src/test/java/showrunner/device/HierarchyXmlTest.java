package showrunner.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HierarchyXmlTest {
    private static final String DUMP = """
            <?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">\
            <node class="android.widget.ListView" scrollable="true" bounds="[0,0][400,800]">\
            <node class="android.widget.EditText" text="a &amp; b" enabled="false" bounds="[0,10][400,60]"/>\
            <node class="android.widget.Button" text="Go" clickable="true" bounds="[0,70][400,120]"/>\
            </node></hierarchy>UI hierchary dumped to: /dev/tty""";

    @Test
    void readsADumpAndIgnoresWhatFollowsIt() {
        Node field =
                HierarchyXml.parse("WARNING: linker\n" + DUMP).get(0).children().get(0);

        assertThat(field.text()).isEqualTo("a & b");
        assertThat(field.bounds()).isEqualTo(new Bounds(0, 10, 400, 60));
        assertThat(field.flags()).containsExactly(Node.Flag.EDITABLE);
    }

    @Test
    void readsAppiumsClassNamesAsTagsAndItsDrawingOrder() {
        List<Node> roots = HierarchyXml.parse("""
                <hierarchy><a.ActionBar$Tab class="a.ActionBar$Tab" text="top" drawing-order="2"></a.ActionBar$Tab>\
                <b.View text="bottom" drawing-order="1"/><b.View text="hidden" displayed="false"/></hierarchy>""");

        assertThat(roots).extracting(Node::text).containsExactly("bottom", "top");
    }

    @Test
    void mendsWhatDevicesWriteAndXmlForbids() {
        assertThat(HierarchyXml.parse("<hierarchy><node text=\"&#55356;&#57255; a\0b &#0;\"/></hierarchy>"))
                .extracting(Node::text)
                .containsExactly("🎧 a\ufffdb \ufffd");
    }

    @Test
    void neverResolvesAnEntity(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("private"), "private");
        String xml = "<!DOCTYPE h [<!ENTITY e SYSTEM \"" + file.toUri() + "\">]><hierarchy><n>&e;</n></hierarchy>";

        assertThatThrownBy(() -> HierarchyXml.parse(xml)).isInstanceOf(BadHierarchyException.class);
    }

    @Test
    void refusesBottomlessNesting() {
        assertThatThrownBy(() -> HierarchyXml.parse("<hierarchy>" + "<node>".repeat(100_000)))
                .hasMessage("the hierarchy nests deeper than 300");
    }

    @Test
    void readsNestingUpToItsLimit() {
        String xml = "<hierarchy>" + "<node>".repeat(299) + "</node>".repeat(299) + "</hierarchy>";

        assertThat(HierarchyXml.parse(xml)).hasSize(1);
    }

    @Property(seed = "3", tries = 400)
    void aDamagedDumpIsRefusedOrGivesControlsThatLieOnTheScreen(
            @ForAll @IntRange(max = 400) int at,
            @ForAll @IntRange(max = 12) int cut,
            @ForAll @StringLength(max = 4) String noise) {
        int start = at % DUMP.length();
        List<Node> windows;
        try {
            windows = HierarchyXml.parse(
                    new StringBuilder(DUMP).replace(start, start + cut, noise).toString());
        } catch (BadHierarchyException refused) {
            assertThat(refused.getMessage()).contains("hierarchy");
            return;
        }
        var screen = new Screen(new Screenshot(new byte[0], 400, 800), windows, "", "");
        assertThat(Controls.of(screen)).allMatch(control -> screen.bounds().contains(control.touch()));
    }
}
