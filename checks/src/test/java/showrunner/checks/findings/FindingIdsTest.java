package showrunner.checks.findings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.checks.Checks;
import showrunner.checks.Suspicion;
import showrunner.device.Control;
import showrunner.device.DeviceEvent;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Subject;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

class FindingIdsTest {
    @TempDir
    Path folder;

    @Test
    void aClaimKeepsItsIdWhateverTheWordsAndTheContent() {
        Trace other = basket("7 items", "Total 99");
        var byControl = new ClaimedFault(
                Finding.Kind.DISPLAY,
                FaultSort.WRONG_VALUE,
                control(other.last().after(), "7 items"),
                List.of(),
                List.of());

        assertThat(byControl
                        .suspicion(other, new Suspicion.Wording("Bad count", "", ""), false)
                        .fingerprint())
                .isEqualTo(count().fingerprint());
    }

    @Test
    void twoBugsOnOneScreenHaveTwoIds() {
        Suspicion cutOff = claim(FaultSort.CUT_OFF, "2 items", "The count is cut off");

        assertThat(List.of(count(), total(), cutOff))
                .map(Suspicion::fingerprint)
                .doesNotHaveDuplicates();
    }

    @Test
    void aVerdictUnderAnIdThatTwoBugsSharedGoesToItsOwnBugAlone() {
        Workspace workspace = Workspace.open(folder);
        String shared = count().formerFingerprint();
        reject(workspace, shared, "The count of items is wrong", "It says 2 items.");

        assertThat(total().formerFingerprint()).isEqualTo(shared);
        assertThat(FindingIds.of(count(), workspace)).isEqualTo(shared);
        assertThat(FindingIds.of(total(), workspace)).isEqualTo(total().fingerprint());
    }

    @Test
    void oneDatabaseErrorIsOneBugFromAnyButtonAndKeepsItsVerdict() {
        Suspicion saving = crash("save", "no such column: colour (code 1): , while compiling: UPDATE notes");
        Suspicion sorting = crash("sort", "no such column: colour (code 1): , while compiling: SELECT colour");
        Suspicion other = crash("save", "no such table: tags (code 1)");
        Workspace workspace = Workspace.open(folder);
        reject(
                workspace,
                saving.formerFingerprint(),
                saving.wording().summary(),
                saving.wording().actual());

        assertThat(sorting.fingerprint()).isEqualTo(saving.fingerprint()).isNotEqualTo(other.fingerprint());
        assertThat(FindingIds.of(saving, workspace)).isEqualTo(saving.formerFingerprint());
        assertThat(FindingIds.of(sorting, workspace)).isEqualTo(saving.formerFingerprint());
        assertThat(FindingIds.of(other, workspace)).isEqualTo(other.fingerprint());
    }

    @Test
    void oneRawExceptionIsOneBugOnAnyScreen() {
        String id = toast("Notes", "java.io.IOException: timeout after 30 ms").fingerprint();

        assertThat(toast("Tags", "Failed: java.io.IOException: timeout after 45 ms")
                        .fingerprint())
                .isEqualTo(id);
        assertThat(toast("Notes", "java.io.IOException: disk full").fingerprint())
                .isNotEqualTo(id);
    }

    private static void reject(Workspace workspace, String id, String summary, String actual) {
        workspace
                .verdicts()
                .add(
                        new Subject(id, summary, "", List.of(), List.of(), "", actual, List.of()),
                        new Decision.Reject("Meant so"),
                        "qa");
    }

    private static Control control(View view, String label) {
        return view.controls().stream()
                .filter(control -> control.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private static Suspicion count() {
        return claim(FaultSort.WRONG_VALUE, "2 items", "Wrong count after adding");
    }

    private static Suspicion total() {
        return claim(FaultSort.WRONG_VALUE, "Total 10", "The total is wrong");
    }

    private static Suspicion claim(FaultSort sort, String shown, String summary) {
        return new ClaimedFault(Finding.Kind.FUNCTIONAL, sort, null, List.of(shown), List.of())
                .suspicion(basket("2 items", "Total 10"), new Suspicion.Wording(summary, "", ""), true);
    }

    private static Trace basket(String count, String total) {
        return Transitions.trace(Transitions.tap(
                Sketch.page("Basket").text("count", count).text("total", total).button("Add", () -> {}), "Add"));
    }

    private static Suspicion toast(String page, String text) {
        return seen(Transitions.tap(Sketch.page(page).button("Load", () -> {}), "Load", text));
    }

    private static Suspicion crash(String method, String message) {
        Transition tap = Transitions.tap(Sketch.page("Notes").button("Go", () -> {}), "Go");
        var event = new DeviceEvent(
                DeviceEvent.Kind.CRASH,
                "android.database.sqlite.SQLiteException: " + message + "\n\tat org.example.Store." + method
                        + "(Store.java:1)");
        return seen(new Transition(
                tap.context(),
                tap.move(),
                tap.touched(),
                tap.before(),
                tap.after(),
                List.of(),
                List.of(event),
                true,
                ""));
    }

    private static Suspicion seen(Transition transition) {
        return new Checks(Sketch.APP, List.of())
                .inspect(Transitions.trace(transition))
                .get(0);
    }
}
