package showrunner.reports.finding;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.reports.SampleRun.BUTTON;
import static showrunner.reports.SampleRun.tapOn;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.Action;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.reports.RunReports;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Run;
import showrunner.reports.text.RunOutcome;

class CauseGroupsTest {
    @Test
    void crashesInOneMethodOfTheAppBelongTogetherAndCrashesInThePlatformDoNot() {
        assertThat(groups(
                        crash("a", "NullPointerException", "org.example.Board.pin"),
                        crash("b", "NullPointerException", "android.view.View.performClick"),
                        crash("c", "IllegalStateException", "org.example.Board.pin"),
                        crash("d", "IllegalStateException", "android.view.View.performClick"),
                        crash("e", "IllegalStateException", "org.example.Board.pin")
                                .app("another")))
                .containsExactly("[a, c]: they stop in Board.pin");
    }

    @Test
    void aStaleRowBelongsWithTheCrashOnTappingIt() {
        assertThat(groups(
                        bug("a", "Delete").assertion(Map.of("absent", "Groceries")),
                        bug("b", "Groceries").kind(Finding.Kind.CRASH),
                        bug("c", "Groceries").screenId("search"),
                        bug("d", "Groceries").kind(Finding.Kind.DISPLAY),
                        bug("e", "Groceries").kind(Finding.Kind.SUGGESTION)))
                .containsExactly("[a, b]: they have to do with \"Groceries\" and the screen \"Notes\"");
    }

    @Test
    void theOkOfTwoDialogsIsNotOneControl() {
        var ok = new ControlRef(Control.Role.BUTTON, "OK", "button1", List.of(), 0);
        var confirm = new Move(Action.tap(BUTTON.centre()), ok, BUTTON, "Tap \"OK\"");

        assertThat(groups(
                        bug("a", "").moves(List.of(tapOn("Delete"), confirm)),
                        bug("b", "").moves(List.of(tapOn("Rename"), confirm)),
                        bug("c", "").moves(List.of(tapOn("Open"), tapOn("Delete"), confirm))))
                .containsExactly("[a, c]: they have to do with \"Delete\" and the screen \"Notes\"");
    }

    @Test
    void oneTextThatFailsAlikeInTwoFormsJoinsThemUnlessItWasTypedLongBefore() {
        var typing = new Move(Action.input(null, "O'Neil"), null, null, "Type it");

        assertThat(groups(
                        crash("a", "SQLException", "org.example.Notes.add").moves(List.of(typing, tapOn("Save"))),
                        crash("b", "SQLException", "org.example.Tags.add").moves(List.of(typing, tapOn("Add"))),
                        crash("c", "Error", "org.example.Find.run").moves(List.of(typing, tapOn("Find"))),
                        crash("d", "SQLException", "org.example.Notes.sort")
                                .moves(List.of(typing, tapOn("Save"), tapOn("Menu"), tapOn("Sort")))))
                .containsExactly("[a, b]: they fail alike on the text \"O'Neil\"");
    }

    @Test
    void aFindingIsInTheGroupOfItsStrongestClueAlone() {
        List<Suspect> suspects = List.of(new Suspect("app/Notes.java", 12, "It changed."));

        var groups = new CauseGroups(List.of(
                bug("a", "Save").build(),
                bug("b", "Save").build().withSuspects(suspects),
                bug("c", "Pin").build().withSuspects(suspects)));

        assertThat(groups.all()).map(CauseGroup::reason).containsExactly("their first suspect is app/Notes.java:12");
    }

    @Test
    void everyReportPutsThemSideBySideAndSaysWhy(@TempDir Path root) {
        Path folder = SampleRun.run(
                Workspace.open(root),
                bug("aaa", "<b>Pin</b>").severity(Finding.Severity.CRITICAL),
                bug("bbb", "Save"),
                bug("ccc", "<b>Pin</b>").severity(Finding.Severity.LOW));
        Run run = RunReports.write(folder).run();

        assertThat(String.join("\n", new RunOutcome(run).lines()))
                .containsSubsequence("  aaa", "  ccc", "  bbb")
                .contains(
                        "May share a cause, since they have to do with \"<b>Pin</b>\" and the screen \"Notes\": aaa, ccc");
        assertThat(folder.resolve("summary.md")).content().contains("### May share a cause", "| `aaa`, `ccc` |");
        assertThat(folder.resolve("report.html"))
                .content()
                .containsSubsequence("id=\"finding-aaa\"", "May share a cause", "href=\"#finding-ccc\"")
                .containsSubsequence("id=\"finding-ccc\"", "href=\"#finding-aaa\"", "id=\"finding-bbb\"")
                .doesNotContain("<b>Pin</b>");
    }

    private static FindingBuilder bug(String id, String touched) {
        return SampleRun.bug(id, "Bug " + id).moves(List.of(tapOn(touched)));
    }

    private static FindingBuilder crash(String id, String exception, String method) {
        return bug(id, id)
                .kind(Finding.Kind.CRASH)
                .crash("java.lang." + exception + "\n\tat " + method + "(A.java:1)\n");
    }

    private static List<String> groups(FindingBuilder... findings) {
        return new CauseGroups(Stream.of(findings).map(FindingBuilder::build).toList())
                .all().stream()
                        .map(group -> group.findings().stream().map(Finding::id).toList() + ": " + group.reason())
                        .toList();
    }
}
