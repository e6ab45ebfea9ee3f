package showrunner.exploration;

import java.util.List;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Screen;
import showrunner.trace.fake.Sketch;

/** The notes app behind five welcome pages and a form whose one field takes only digits. */
public final class IntroducedNotesApp extends NotesApp {
    private static final List<String> PAGES = List.of("Write", "Keep", "Find", "Pin", "Enjoy");

    private int page;
    private String goal = "";

    public IntroducedNotesApp(Fault... faults) {
        super(faults);
    }

    @Override
    public void reset(boolean wipe) {
        super.reset(wipe);
        if (wipe) {
            page = 0;
            goal = "";
        }
    }

    @Override
    public void perform(Action action) {
        if (page > PAGES.size()) {
            super.perform(action);
        } else if (action.at() != null) {
            introduction().touch(action.at(), action.kind() == ActionKind.INPUT ? action.value() : null);
        }
    }

    @Override
    public Screen capture() {
        return page > PAGES.size() ? super.capture() : introduction().screen();
    }

    private Sketch introduction() {
        return page < PAGES.size()
                ? Sketch.page("Welcome").text("slogan", PAGES.get(page)).button("Next", () -> page++)
                : Sketch.page("Setup")
                        .field("Daily goal", goal, typed -> goal = typed.replaceAll("\\D", ""))
                        .button("Finish", () -> page += goal.isEmpty() ? 0 : 1);
    }
}
