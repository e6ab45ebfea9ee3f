package showrunner.execution;

import java.util.List;
import showrunner.device.MethodRun;
import showrunner.reports.journal.CodeLog;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.trace.ActionContext;
import showrunner.trace.Transition;

/** Numbers the actions of one play, and writes them and the notes on them to the run's journal. */
public final class ActionJournal {
    private final Journal journal;
    private final int play;
    private int number;

    public ActionJournal(Journal journal, int play) {
        this.journal = journal;
        this.play = play;
    }

    public int lastAction() {
        return number;
    }

    public void note(Level level, String text) {
        journal.append(new Event.Noted(play, level, text));
    }

    /** Notes code as run by the latest action, or by the app's start if there was none. */
    public void ran(List<MethodRun> code) {
        CodeLog.of(journal.folder(), play).add(number, code);
    }

    public void write(Transition transition) {
        ActionContext context = transition.context();
        journal.append(new Event.Acted(
                play,
                ++number,
                context.phase(),
                context.step(),
                context.intent(),
                transition.move(),
                journal.store(transition.before().screen()),
                journal.store(transition.after().screen()),
                transition.between().stream()
                        .map(view -> journal.store(view.screen()))
                        .toList(),
                transition.events(),
                transition.stable(),
                context.has(ActionContext.Flag.REMEMBERED)));
    }
}
