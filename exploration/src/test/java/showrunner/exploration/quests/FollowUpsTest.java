package showrunner.exploration.quests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Action;
import showrunner.device.DeviceEvent;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.reports.Workspace;
import showrunner.reports.finding.CauseGroups;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Run;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Subject;
import showrunner.trace.fake.Sketch;

class FollowUpsTest {
    private static final String REMOVING = "Tap \"Milk\"; Tap \"Delete\"";

    @TempDir
    Path workspace;

    @Test
    void aStaleRowIsTappedAndItsCrashIsShownWithIt() {
        Run run = play(TestRuns.on(workspace, new ShopApp()), REMOVING);

        assertThat(run.findings())
                .allMatch(Finding::confirmed)
                .map(Finding::summary)
                .contains("Crash (NullPointerException) on tapping \"Milk\" in \"Shop\"");
        assertThat(new CauseGroups(run.findings()).all())
                .singleElement()
                .satisfies(group -> assertThat(group.reason()).contains("\"Milk\""));
    }

    @Test
    void whatBreaksOnlyAfterARestartIsFound() {
        Run run = play(TestRuns.on(workspace, new ShopApp()), REMOVING);

        assertThat(run.findings())
                .filteredOn(finding -> finding.summary().contains("IllegalStateException"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.steps()).endsWith("Kill and restart the app"));
    }

    @Test
    void theTextThatCrashedOneFormIsSentThroughAnother() {
        Run run = play(
                TestRuns.on(workspace, new ShopApp()),
                "Tap \"New list\"; Type \"Monday\" into \"Name\"; Tap \"Save\"; "
                        + "Tap \"New store\"; Type \"Lee#1\" into \"Name\"; Tap \"Save\"");

        assertThat(run.findings())
                .map(Finding::summary)
                .containsExactly(
                        "Crash (NumberFormatException) on tapping \"Save\" in \"Store\"",
                        "Crash (NumberFormatException) on tapping \"Save\" in \"List\"");
        assertThat(new CauseGroups(run.findings()).all())
                .singleElement()
                .satisfies(group -> assertThat(group.reason()).isEqualTo("they fail alike on the text \"Lee#1\""));
    }

    @Test
    void anAvoidedControlIsNotTappedEvenIfItLooksWrong() {
        Run run = play(
                TestRuns.on(workspace, new ShopApp()).avoid(List.of("Eggs")),
                "Tap \"Drop all\" => \"Eggs\" is not shown");

        assertThat(run.findings()).isNotEmpty();
        assertThat(TestRuns.sentences(run)).doesNotContain("Tap \"Eggs\"").contains("Kill and restart the app");
    }

    @Test
    void aRejectedFindingIsNotFollowedUp() {
        Run first = TestRuns.run(TestRuns.on(workspace, new ShopApp()), REMOVING);
        Workspace.open(workspace)
                .verdicts()
                .add(Subject.named(first.findings().get(0).id(), ""), new Decision.Reject("It is meant"), "tester");

        Run second = play(TestRuns.on(workspace, new ShopApp()), REMOVING);

        assertThat(TestRuns.notes(second)).doesNotContain("Detour: Tap what looks wrong");
    }

    /** With so few actions for detours that the follow-ups take them all. */
    private static Run play(Options options, String script) {
        return new Showrunner(options.maxActions(100))
                .run("run", List.of(TestRuns.scenario("story", script)), new Curiosity(0.06))
                .run();
    }

    /** A deleted item stays listed, cannot be opened and keeps the app from starting. No form takes a "#". */
    private static final class ShopApp extends NotesApp {
        private final List<String> items = new ArrayList<>();
        private final List<String> deleted = new ArrayList<>();
        private final List<DeviceEvent> events = new ArrayList<>();
        private Supplier<Sketch> page = this::home;
        private String name = "";

        @Override
        public void reset(boolean wipe) {
            items.clear();
            items.addAll(List.of("Milk", "Eggs"));
            deleted.clear();
            page = this::home;
        }

        @Override
        public void perform(Action action) {
            switch (action.kind()) {
                case TAP -> page.get().touch(action.at(), null);
                case INPUT -> page.get().touch(action.at(), action.value());
                case BACK -> page = this::home;
                case RESTART -> {
                    page = this::home;
                    crashIf(!deleted.isEmpty(), "IllegalStateException", "Shop.load");
                }
                default -> {}
            }
        }

        @Override
        public Observation observe() {
            var seen = new Observation(capture(), List.of(), events, true);
            events.clear();
            return seen;
        }

        @Override
        public Screen capture() {
            return page.get().screen();
        }

        private Sketch home() {
            return Sketch.page("Shop")
                    .button("New list", () -> form("List"))
                    .button("New store", () -> form("Store"))
                    .button("Drop all", () -> events.add(new DeviceEvent(DeviceEvent.Kind.TOAST, "Done")))
                    .list(items, this::open);
        }

        private void open(String item) {
            crashIf(deleted.contains(item), "NullPointerException", "Shop.open");
            page = () -> Sketch.page("Item").text("name", item).button("Delete", () -> {
                deleted.add(item);
                page = this::home;
            });
        }

        private void form(String title) {
            name = "";
            page = () -> Sketch.page(title)
                    .field("Name", name, typed -> name = typed)
                    .button("Save", () -> {
                        crashIf(name.contains("#"), "NumberFormatException", title + ".save");
                        items.add(name);
                        page = this::home;
                    });
        }

        private void crashIf(boolean wrong, String exception, String method) {
            if (wrong) {
                events.add(new DeviceEvent(
                        DeviceEvent.Kind.CRASH,
                        "java.lang." + exception + "\n\tat org.example.shop." + method + "(Shop.java:1)\n"));
            }
        }
    }
}
