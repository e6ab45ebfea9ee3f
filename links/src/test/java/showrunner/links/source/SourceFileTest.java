package showrunner.links.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.device.MethodRun;

class SourceFileTest {
    @Test
    void javaIsCutIntoItsMembersWhateverItsLiteralsHold() {
        assertThat(parts("A.java", """
                package a.b; // class Not {
                import java.util.List;
                @Keep(value = {"}"})
                public class A<T> extends B implements C {
                    static final String BRACE = "{ \\" /* ";
                    private final Runnable task = new Runnable() { public void run() {} };
                    char open = '{';
                    A(int size) { super(size); }
                    @Override
                    public <V> List<V> all(@Named("x") int at) throws E {
                        return list(() -> { return A.class; });
                    }
                    enum Mode { ON(1) { void flip() {} }, OFF(2); int level() { return 1; } }
                    interface Store { @Query("a") void record(int a); }
                }
                """))
                .containsExactly(
                        "1 DECLARATION the file's header",
                        "2 IMPORT List",
                        "3 DECLARATION A",
                        "5 CONSTANT A.BRACE",
                        "6 DECLARATION A.task",
                        "7 DECLARATION A.open",
                        "8 METHOD A",
                        "9 METHOD A.all",
                        "13 DECLARATION A.Mode",
                        "13 DECLARATION Mode",
                        "13 DECLARATION Mode",
                        "13 METHOD Mode.level",
                        "14 DECLARATION A.Store",
                        "14 SIGNATURE Store.record");
    }

    @Test
    void kotlinNeedsNoBracesOrSemicolons() {
        assertThat(parts("Notes.kt", """
                package a.b
                import a.c.Title as Name
                data class Note(val title: String)
                class Notes @Inject constructor(
                    private val store: Store,
                ) : Base(R.layout.notes) {
                    var count = 0
                        private set
                    /* one /* nested */ } */
                    override fun show(note: Note) =
                        label("${if (count > 0) "}" else ""}")
                            .also { count++ }
                    private val listener = object : Listener {
                        override fun changed() {}
                    }
                    companion object {
                        const val Limit = 3
                        fun create() = Notes(Store())
                    }
                }
                @Composable
                internal fun <T> List<T>.Rows(onTap: () -> Unit = {}) {
                    fun local() {}
                }
                fun interface Store { fun load(): Int }
                @JvmName("other") fun renamed() = 1
                """))
                .containsExactly(
                        "1 DECLARATION the file's header",
                        "2 IMPORT Name",
                        "3 DECLARATION Note",
                        "4 DECLARATION Notes",
                        "7 DECLARATION Notes.count",
                        "10 METHOD Notes.show",
                        "13 DECLARATION Notes.listener",
                        "16 DECLARATION Notes",
                        "17 CONSTANT Notes.Limit",
                        "18 METHOD Notes.create",
                        "21 METHOD Rows",
                        "25 DECLARATION Store",
                        "25 SIGNATURE Store.load",
                        "26 DECLARATION renamed");
    }

    @Test
    void eachValueIsAResourceOfItsOwn() {
        assertThat(parts("res/values-de/all.xml", """
                <?xml version="1.0"?>
                <resources>
                  <!-- <string name="gone">x</string> -->
                  <string name="save"><![CDATA[<br>]]>Save <b>now</b></string>
                  <string-array name="sizes">
                    <item>S</item>
                  </string-array>
                  <item type="id" name="tag"/>
                </resources>
                """))
                .containsExactly("4 RESOURCE string/save", "5 RESOURCE array/sizes", "8 RESOURCE id/tag");
    }

    @ParameterizedTest
    @CsvSource({
        "a.b.Note$1, '', true",
        "a.b.NotesKt, '', true",
        "a.b.Renamed, Notes.kt, true",
        "a.b.-$$Lambda$Note$x, lambda, true",
        "a.c.Note, Notes.kt, false",
        "a.b.Notebook, Notebook.kt, false"
    })
    void aClassIsFoundByItsPackageAndNotByItsFolder(String type, String file, boolean held) {
        assertThat(file("elsewhere/Notes.kt", "@file:JvmName(\"Renamed\")\npackage a.b\nclass Note")
                        .holds(new MethodRun(type, "m", file, List.of())))
                .isEqualTo(held);
    }

    @Test
    void anyMixOfBracketsAndQuotesIsRead() {
        var random = new Random(1);
        List<String> pieces = List.of(
                "{",
                "}",
                "(",
                ")",
                "\"",
                "\"\"\"",
                "'",
                "\\",
                "${",
                "/*",
                "*/",
                "//",
                "\n",
                ";",
                "=",
                "class A ",
                "fun b",
                "@C ",
                "`");
        for (int round = 0; round < 2000; round++) {
            String text =
                    random.ints(20, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            SourceFile file = file(round % 2 == 0 ? "A.kt" : "A.java", text);
            assertThat(file.parts())
                    .as(text)
                    .allMatch(part -> part.line() + part.lines().size() - 1 <= file.length());
        }
    }

    private static List<String> parts(String path, String text) {
        return file(path, text).parts().stream()
                .map(part -> part.line() + " " + part.kind() + " " + part.title())
                .toList();
    }

    private static SourceFile file(String path, String text) {
        return new SourceFile(path, text.getBytes(StandardCharsets.UTF_8));
    }
}
