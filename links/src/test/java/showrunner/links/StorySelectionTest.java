package showrunner.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.MethodRun;
import showrunner.graph.links.CodeLinks;
import showrunner.graph.links.StepLinks;
import showrunner.graph.links.StoryLinks;
import showrunner.links.recording.PlayLinks;
import showrunner.links.selection.StorySelection;
import showrunner.links.source.BadSourceCodeException;
import showrunner.reports.journal.StoryChoice;
import showrunner.reports.storage.Disk;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

class StorySelectionTest {
    private static final Scenario LIST = Scenario.of("list", "list", List.of("Scroll down"));
    private static final Scenario EDIT = Scenario.of("edit", "edit", List.of("Tap Edit"));

    @TempDir
    private Path folder;

    private Checkout app;
    private CodeLinks links;

    @BeforeEach
    void writeTheApp() {
        links = new CodeLinks(folder.resolve("graph"));
        app = new Checkout(folder.resolve("app"))
                .write("Home.java", """
                        package a;
                        import b.Clock;
                        class Home {
                            void show() { inflate(R.layout.home); draw(Limits.ROWS); }
                            void edit() { open(Editor.class, Clock.now()); }
                        }""")
                .write("Editor.kt", """
                        package a
                        class Editor {
                            fun show() { EditorPageBinding.inflate(); twice { } }
                            // Saves it.
                            fun save() = dao.insert(R.string.saved)
                            fun undo() = 1
                        }""")
                .write("Loops.kt", "package a\ninline fun twice(work: () -> Unit) { repeat(2) { work() } }")
                .write(
                        "Limits.java",
                        "package a; class Limits { static final int ROWS = 5; static final int SPARE = 6; }")
                .write("Dao.java", "package a; interface Dao { @Insert(REPLACE) void insert(int a); }")
                .write("Start.java", "package a; class Start { void onCreate() { log(7); } }")
                .write("res/layout/home.xml", "<List android:id=\"@+id/rows\" android:hint=\"@string/empty\"/>")
                .write("res/layout/editor_page.xml", "<Field android:id=\"@+id/title\"/>")
                .write("res/values/strings.xml", """
                        <resources><string name="empty">Nothing</string><string name="saved">Saved</string>
                        <string name="app">Notes</string><string name="by_name">Hidden</string></resources>""")
                .write("AndroidManifest.xml", """
                        <application android:name=".Start" android:label="@string/app">
                        <activity android:name=".Home"/><activity android:name="a.Editor"/></application>""")
                .write("build.gradle", "minSdk 24")
                .write("README.md", "Notes")
                .write("src/test/HomeTest.java", "class HomeTest { int a; }")
                .commit();
        played(LIST, true, "Start.onCreate", "Home.show");
        played(EDIT, true, "Start.onCreate", "Home.show", "Home.edit", "Editor.show", "Editor.save$app_debug");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Editor.kt              | dao.insert     | dao.put        | edit      | Step 1 runs Editor.save, which changed
            Editor.kt              | Saves it       | Stores it      |           |
            Editor.kt              | undo() = 1     | undo() = 2     |           |
            Editor.kt              | fun undo()     | fun onPause()  | edit      | code in Editor.kt
            Home.java              | b.Clock        | c.Clock        | edit      | Home.edit, which depends on the changed Clock
            Loops.kt               | repeat(2)      | repeat(3)      | edit      | Editor.show, which depends on the changed twice
            Limits.java            | ROWS = 5       | ROWS = 9       | list edit | the changed Limits.ROWS
            Limits.java            | SPARE = 6      | SPARE = 9      |           |
            Dao.java               | REPLACE        | IGNORE         | edit      | the changed Dao.insert
            res/layout/editor_page.xml | Field      | Text           | edit      | the changed layout/editor_page
            res/values/strings.xml | Saved          | Kept           | edit      | the changed string/saved
            res/values/strings.xml | Nothing        | None           | list edit | Home.show, which depends on the changed string/empty
            res/values/strings.xml | Notes          | Jots           | list edit | the manifest uses it
            res/values/strings.xml | Hidden         | Shown          | list edit | nothing in the source names it
            build.gradle           | 24             | 26             | list edit | Cannot tell: build.gradle changed
            README.md              | Notes          | Jots           |           |
            src/test/HomeTest.java | int a          | int b          |           |
            """)
    void recordedLinksChooseTheStoriesThatRunWhatAChangeAffects(
            String file, String old, String with, @Nullable String chosen, @Nullable String why) {
        app.replace(file, old, with);
        assertChosen(chosen, why);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Editor.kt                  | undo() = 1 | undo() = 2 | edit      | shows the activity in Editor.kt
            Loops.kt                   | repeat(2)  | repeat(3)  | edit      | depends on the changed twice
            res/layout/editor_page.xml | Field      | Text       | edit      | layout/editor_page changed
            Start.java                 | log(7)     | log(8)     | list edit | the screens do not show where it runs
            """)
    void onAPhoneTheScreensChoose(String file, String old, String with, String chosen, String why) {
        put(
                LIST,
                true,
                StoryLinks.Basis.INFERRED,
                new StepLinks(0, List.of(), List.of("a.Home"), List.of("rows"), List.of()),
                Map.of());
        put(
                EDIT,
                true,
                StoryLinks.Basis.INFERRED,
                new StepLinks(0, List.of(), List.of("a.Home", "a.Editor"), List.of("title"), List.of()),
                Map.of());
        app.replace(file, old, with);
        assertChosen(chosen, why);
    }

    @Test
    void linksThatProveNothingLeaveNoStoryOut() {
        app.replace("Editor.kt", "undo() = 1", "undo() = 2");
        played(LIST, false, "Home.show");
        assertChosen("list", "not played to its end");
        played(LIST, true, "Stranger.show");
        assertChosen("list", "nothing that it reached");
        put(LIST, true, StoryLinks.Basis.RECORDED, ran("Home.show"), Map.of("Home.java", "older"));
        assertChosen("list", "another version of Home.java");
        played(LIST.withSteps(List.of(Step.of("Scroll up"))), true, "Home.show");
        assertChosen("list", "edited since");
        Disk.list(folder.resolve("graph/links")).forEach(file -> Disk.write(file, "damaged"));
        assertChosen("list edit", "not been played");
    }

    @Test
    void aPlayOnAChangeThatWasDroppedSpoilsNoLinks() {
        links.putOnChange(new StoryLinks(
                "list",
                "list",
                PlayLinks.wording(LIST),
                false,
                StoryLinks.Basis.RECORDED,
                List.of(ran("Home.show")),
                Map.of("Home.java", "dropped")));
        app.replace("Editor.kt", "dao.insert", "dao.put");
        assertChosen("edit", "Editor.save");
        assertThat(links.all()).extracting(StoryLinks::complete).containsExactly(true, false);
    }

    @Test
    void aStoryThatIsNewOnTheBranchIsPlayedEveryTime() {
        played(LIST.withSteps(List.of(Step.of("Scroll up"))), true, "Home.show");
        playedOnChange(LIST, "Home.show");
        assertChosen("list", "played only on a change");
    }

    @Test
    void aRemovedMethodCountsAlsoOnceNoLinksHaveIt() {
        app.replace("Editor.kt", "fun undo() = 1", "");
        assertChosen("edit", "code in Editor.kt");
    }

    @Test
    void theOrderOfFieldsIsAChange() {
        app.replace("Editor.kt", "// Saves it.", "val a = load()\nval b = a.size")
                .commit();
        app.replace("Editor.kt", "val a = load()\nval b = a.size", "val b = a.size\nval a = load()");
        assertChosen("edit", "Editor.kt");
    }

    @Test
    void aNewResourceThatNothingNamesMayReplaceALibrarys() {
        app.write("res/values/sizes.xml", "<resources><dimen name=\"bar_height\">0dp</dimen></resources>");
        assertChosen("list edit", "nothing in the source names it");
    }

    @Test
    void aDeletedFileChoosesTheStoriesThatRanIt() {
        Disk.delete(app.root().resolve("Editor.kt"));
        assertChosen("edit", "Editor.s");
    }

    @Test
    void theStoryThatMeetsMoreComesFirstAndWhatNoneReachesIsNamed() {
        app.replace("Home.java", "draw(", "paint(")
                .replace("Editor.kt", "dao.insert", "dao.put")
                .replace("Editor.kt", "undo() = 1", "undo() = 2")
                .write("New File.java", "package a;\nclass Share {\n  void send() {}\n}");
        assertChosen("edit list", "Home.show");
        assertThat(selection("HEAD").unreached())
                .extracting(part -> part.file().path() + ":" + part.line() + " "
                        + part.part().title())
                .containsExactly("Editor.kt:6 Editor.undo", "New File.java:3 Share.send");
    }

    @Test
    void whatTheOtherBranchChangedSinceTheyPartedIsNoChange() {
        app.git("checkout", "-b", "other")
                .replace("build.gradle", "24", "26")
                .commit()
                .git("checkout", "-")
                .replace("Editor.kt", "dao.insert", "dao.put")
                .commit();
        assertThat(selection("other").choices())
                .extracting(choice -> choice.getValue().chosen())
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nowhere", "--output=written", "HEAD; touch written", "", "HEAD:Home.java", "^HEAD"})
    void whatIsNoCommitIsRefused(String ref) {
        assertThatThrownBy(() -> selection(ref))
                .isInstanceOf(BadSourceCodeException.class)
                .hasMessageContaining("has no commit");
        assertThat(app.root().resolve("written")).doesNotExist();
    }

    private void assertChosen(@Nullable String ids, @Nullable String why) {
        List<StoryChoice> chosen = selection("HEAD").choices().stream()
                .map(Map.Entry::getValue)
                .filter(StoryChoice::chosen)
                .toList();
        assertThat(chosen.stream().map(StoryChoice::id).collect(Collectors.joining(" ")))
                .isEqualTo(Objects.toString(ids, ""));
        chosen.forEach(choice -> assertThat(choice.why()).contains(why));
    }

    private StorySelection selection(String ref) {
        var source = new AppSource(new SourceSettings(app.root(), "", null, ref, null), note -> {});
        return new StorySelection(List.of(LIST, EDIT), links, source.changeSince(ref, List.of()), source.tree());
    }

    private void played(Scenario story, boolean complete, String... methods) {
        put(story, complete, StoryLinks.Basis.RECORDED, ran(methods), Map.of());
    }

    private void playedOnChange(Scenario story, String... methods) {
        links.putOnChange(new StoryLinks(
                story.id(),
                story.name(),
                PlayLinks.wording(story),
                true,
                StoryLinks.Basis.RECORDED,
                List.of(ran(methods)),
                Map.of()));
    }

    private void put(
            Scenario story, boolean complete, StoryLinks.Basis basis, StepLinks step, Map<String, String> sources) {
        links.put(new StoryLinks(
                story.id(), story.name(), PlayLinks.wording(story), complete, basis, List.of(step), sources));
    }

    private static StepLinks ran(String... methods) {
        return new StepLinks(
                0,
                Stream.of(methods)
                        .map(name -> name.split("\\."))
                        .map(name -> new MethodRun("a." + name[0], name[1], "", List.of()))
                        .toList(),
                List.of(),
                List.of(),
                List.of());
    }
}
