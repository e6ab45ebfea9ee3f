package showrunner.graph.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import showrunner.graph.story.Language;
import showrunner.language.MiniLmEmbedder;
import showrunner.scenarios.ReportReader;
import showrunner.scenarios.Step;

class GuideReaderTest {
    private static final MiniLmEmbedder EMBEDDER = new MiniLmEmbedder();
    private static final GuideReader GUIDES = new GuideReader(new Language(EMBEDDER));
    private static final ReportReader REPORTS = ReportReader.plain();

    @AfterAll
    static void closeEmbedder() {
        EMBEDDER.close();
    }

    private static List<String> read(String title, String body) {
        var entry = new StoredReport("page.md#a", "page.md", "a", "guide", title, body, "", false, false, 0);
        return new Reading(entry, GUIDES.read(entry, REPORTS))
                .cases().stream()
                        .map(each -> each.steps().stream().map(Step::text).toList() + " expected " + each.expected()
                                + " failed " + each.actual())
                        .toList();
    }

    @Test
    void eachTaskOfAHelpPageIsACaseOfItsOwn() {
        assertThat(read("Backups", """
                        To export your notes, open the menu. Then tap **Export**. The file is saved in Downloads.

                        To import them again, go to Settings > Backup > Import.

                        You can change the font size in **Settings → Appearance → Font size** to suit your eyes.

                        To us, your privacy matters.
                        """))
                .containsExactly(
                        "[Open the menu., Then tap Export.] expected [The file is saved in Downloads.] failed []",
                        "[Go to Settings > Backup > Import.] expected [] failed []",
                        "[Tap \"Settings\", Tap \"Appearance\", Tap \"Font size\"] expected [] failed []");
    }

    @Test
    void whatAManualSaysAfterItsStepsIsAnOracleUnlessItIsOnlyPossible() {
        String steps = "To pin a note:\n\n1. Long-press a note\n2. Tap Pin\n\n";

        assertThat(read("3.1 Pinning", steps + "The note moves to the top of the list."))
                .containsExactly(
                        "[Long-press a note, Tap Pin] expected [The note moves to the top of the list.] failed []");
        assertThat(read("Pinning", steps + "A note can also be pinned from its menu."))
                .containsExactly("[Long-press a note, Tap Pin] expected [] failed []");
    }

    @Test
    void releaseNotesGivePlacesNewNamesAndFixedFaultsAndNoOtherSteps() {
        assertThat(read("2.4.0 (2024-05-01)", """
                        - Moved export from Menu > More to Settings > Backup
                        - Renamed "Trash" to "Bin"
                        - Fixed a crash when sharing an empty note (#12)
                        - Fixed the icon when the list is empty
                        - Update translations
                        - Add support for tablets
                        - Remove the old sync from Settings > Sync
                        """))
                .containsExactly(
                        "[Tap \"Settings\", Tap \"Backup\"] expected [] failed []",
                        "[Tap \"Bin\"] expected [] failed []",
                        "[Share an empty note] expected [] failed [A crash when sharing an empty note]");
    }
}
