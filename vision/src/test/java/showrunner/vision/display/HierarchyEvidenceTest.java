package showrunner.vision.display;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.vision.Box;
import showrunner.vision.Fixtures;
import showrunner.vision.Luma;

class HierarchyEvidenceTest {
    private static final Luma SCREEN = Luma.of(Fixtures.screen(1));
    private static final Box LINE = new Box(16, 88, 120, 106);
    private static final VisibleView TITLE = VisibleView.text(new Box(0, 0, 360, 70), "Title");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "NULL",
                "(null)",
                "undefined",
                "Hello, null!",
                "null minutes left",
                "nullnull",
                "NaN%",
                "作者null"
            })
    void aPrintedMissingValueIsTrusted(String text) {
        assertThat(sharpened(List.of(), VisibleView.text(LINE, text)))
                .singleElement()
                .matches(issue -> issue.kind() == IssueKind.NULL_VALUE
                        && issue.box().equals(LINE)
                        && issue.confidence() >= DisplayIssue.TRUSTED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Annulled",
                "null and void",
                "Null Island",
                "Send to /dev/null",
                "Must not be null",
                "NullPointerException",
                "Nan's recipes",
                "Auf null setzen"
            })
    void proseAboutNullIsNoIssue(String text) {
        assertThat(sharpened(List.of(), VisibleView.text(LINE, text))).isEmpty();
    }

    @Test
    void nullIsNoIssueWhereItWasTypedOrIsNotDrawn() {
        assertThat(sharpened(seen(IssueKind.NULL_VALUE), VisibleView.field(LINE, "null")))
                .isEmpty();
        assertThat(sharpened(List.of(), VisibleView.text(new Box(10, 10, 90, 40), "null")))
                .isEmpty();
    }

    @Test
    void twoTextsInOnePlaceConfirmAnOverlapAndOneAloneCastsDoubt() {
        VisibleView one = VisibleView.text(LINE, "One");

        assertThat(sharpened(seen(IssueKind.TEXT_OVERLAP), one, VisibleView.text(LINE.grown(9, 0), "Two"))
                        .get(0)
                        .confidence())
                .isGreaterThan(DisplayIssue.TRUSTED);
        assertThat(sharpened(seen(IssueKind.TEXT_OVERLAP), one)).isEmpty();
    }

    @Test
    void textCutAtTheEdgeOfItsListIsNoOcclusion() {
        VisibleView text = VisibleView.text(LINE, "Row");

        assertThat(sharpened(seen(IssueKind.OCCLUSION), text, VisibleView.list(new Box(0, 0, 360, 98))))
                .isEmpty();
        assertThat(sharpened(seen(IssueKind.OCCLUSION), text, VisibleView.list(new Box(0, 0, 360, 600))))
                .hasSize(1);
    }

    @Test
    void letteringInsideAnImageIsArtwork() {
        assertThat(sharpened(seen(IssueKind.TEXT_OVERLAP), TITLE, VisibleView.image(LINE)))
                .isEmpty();
    }

    @Test
    void aHierarchyWithNoTextChangesNothing() {
        assertThat(sharpened(seen(IssueKind.TEXT_OVERLAP), VisibleView.image(SCREEN.bounds())))
                .isEqualTo(seen(IssueKind.TEXT_OVERLAP));
    }

    private static List<DisplayIssue> seen(IssueKind kind) {
        return List.of(new DisplayIssue(kind, LINE, 0.85));
    }

    private static List<DisplayIssue> sharpened(List<DisplayIssue> seen, VisibleView... elements) {
        return new HierarchyEvidence(SCREEN, List.of(elements))
                .sharpen(seen).stream()
                        .filter(issue -> issue.confidence() >= DisplayIssue.LIKELY)
                        .toList();
    }
}
