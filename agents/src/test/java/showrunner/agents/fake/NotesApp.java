package showrunner.agents.fake;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import showrunner.device.Action;
import showrunner.device.Device;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceInfo;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.trace.fake.Sketch;

/** A device with a small notes app on it, which needs no process and no time. */
public class NotesApp implements Device {
    public static final String PASSWORD = "s3cret-word";
    private static final String TRACE = """
            java.lang.IllegalStateException: no pin board
            \tat org.example.notes.Board.pin(Board.java:12)
            \tat android.view.View.performClick(View.java:7448)
            """;

    public final List<Action> performed = new CopyOnWriteArrayList<>();
    public final List<Boolean> resets = new CopyOnWriteArrayList<>();
    public volatile boolean closed;
    public volatile boolean loggedOut;

    private final Set<Fault> faults = EnumSet.noneOf(Fault.class);
    private final Deque<Supplier<Sketch>> stack = new ArrayDeque<>();
    private final List<DeviceEvent> events = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private String draft = "";
    private boolean sounds;
    private boolean away;
    private int waited;

    public NotesApp(Fault... faults) {
        this.faults.addAll(List.of(faults));
    }

    @Override
    public DeviceInfo info() {
        return new DeviceInfo("fake", Sketch.APP, "1.0", true);
    }

    @Override
    public void reset(boolean wipe) {
        resets.add(wipe);
        if (wipe || notes.isEmpty()) {
            notes.clear();
            notes.addAll(List.of("Groceries", "Holiday plans"));
            sounds = false;
        }
        start();
    }

    @Override
    public void perform(Action action) {
        performed.add(action);
        switch (action.kind()) {
            case TAP -> stack.element().get().touch(action.at(), null);
            case INPUT -> stack.element().get().touch(action.at(), action.value());
            case BACK -> back();
            case LAUNCH -> away = false;
            case RESTART -> start();
            case WAIT -> waited += Integer.parseInt(action.value());
            case LANDSCAPE -> draft = has(Fault.DRAFT_LOST_ON_ROTATION) ? "" : draft;
            case BACKGROUND -> draft = has(Fault.DRAFT_LOST_IN_BACKGROUND) ? "" : draft;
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
        return away
                ? Sketch.page("Elsewhere").text("page", "Another app").screen("org.example.other")
                : stack.element().get().screen();
    }

    @Override
    public void close() {
        closed = true;
    }

    private void start() {
        away = false;
        draft = "";
        stack.clear();
        stack.push(has(Fault.LOCKED) ? this::lock : this::home);
    }

    private void back() {
        if (away || stack.size() == 1) {
            away = !away;
        } else {
            stack.pop();
        }
    }

    private Sketch lock() {
        return Sketch.page("Locked")
                .field("Password", draft, typed -> draft = typed)
                .button("Unlock", () -> {
                    events.add(new DeviceEvent(DeviceEvent.Kind.LOG, "unlocking with " + draft));
                    if (draft.equals(PASSWORD)) {
                        stack.clear();
                        stack.push(this::home);
                    } else {
                        events.add(new DeviceEvent(DeviceEvent.Kind.TOAST, "Wrong password"));
                    }
                });
    }

    private Sketch home() {
        Sketch page = Sketch.page("Notes");
        return (has(Fault.BUTTONS_MOVED) ? page.gap() : page)
                .text("count", has(Fault.NEW_NOTE_NOT_LISTED) || has(Fault.DELETED_NOTE_STAYS) ? "Your notes" : count())
                .button("Add note", () -> edit(-1))
                .button("More options", () -> stack.push(this::menu))
                .list(notes, title -> {
                    int index = notes.indexOf(title);
                    stack.push(() -> note(index));
                });
    }

    private String count() {
        return (has(Fault.COUNT_IS_WRONG) ? 2 : notes.size()) + " notes";
    }

    private Sketch menu() {
        return Sketch.dialog("Options")
                .button("Settings", () -> replace(this::settings))
                .button("Help", () -> replace(this::help))
                .button("Website", () -> {
                    stack.pop();
                    away = true;
                });
    }

    private void replace(Supplier<Sketch> screen) {
        waited = 0;
        if (has(Fault.MENU_PAGES_NEED_A_MAP)) {
            events.add(new DeviceEvent(DeviceEvent.Kind.LACK, "a map"));
        }
        sounds &= !has(Fault.SETTING_FORGOTTEN);
        stack.pop();
        stack.push(screen);
    }

    private Sketch settings() {
        return Sketch.page("Settings")
                .toggle("Sounds", sounds, () -> sounds = !sounds)
                .button("Log out", () -> {
                    loggedOut = true;
                    stack.pop();
                });
    }

    /** Even when it is right, it takes ten seconds to load. */
    private Sketch help() {
        Sketch page = Sketch.page("Help");
        if (has(Fault.HELP_IS_BLANK)) {
            return page;
        }
        return waited < 10_000 || has(Fault.HELP_NEVER_LOADS)
                ? page.spinner()
                : page.gap().gap().text("version", "Version " + (has(Fault.HELP_SHOWS_NULL) ? null : "1.0"));
    }

    private Sketch note(int index) {
        Sketch page = Sketch.page("Note").text("name", notes.get(index));
        return (has(Fault.BUTTONS_MOVED) ? page.gap() : page)
                .button("Pin", this::pin)
                .button("Edit", () -> edit(index))
                .button("Delete", () -> stack.push(() -> question(index)));
    }

    private void pin() {
        if (has(Fault.PIN_CRASHES) || faults.remove(Fault.PIN_CRASHES_ONCE)) {
            events.add(new DeviceEvent(DeviceEvent.Kind.CRASH, TRACE));
            away = true;
        } else if (has(Fault.PIN_FREEZES)) {
            events.add(new DeviceEvent(DeviceEvent.Kind.ANR, "Input dispatching timed out"));
        } else if (!has(Fault.PIN_IS_DEAD)) {
            events.add(new DeviceEvent(DeviceEvent.Kind.TOAST, "Pinned"));
        }
    }

    private Sketch question(int index) {
        return Sketch.dialog("Delete this note?").button("Cancel", stack::pop).button("OK", () -> {
            stack.pop();
            stack.pop();
            if (!has(Fault.DELETED_NOTE_STAYS)) {
                notes.remove(index);
            }
        });
    }

    private void edit(int index) {
        draft = index < 0 ? "" : notes.get(index);
        stack.push(() -> Sketch.page("Editor")
                .field("Title", draft, typed -> draft = typed)
                .button("Save", () -> {
                    stack.pop();
                    if (draft.isEmpty() && has(Fault.EMPTY_TITLE_CRASHES)) {
                        events.add(new DeviceEvent(DeviceEvent.Kind.CRASH, TRACE.replace("Board.pin", "Editor.save")));
                        away = true;
                    } else if (has(Fault.DEVICE_DROPS_NOTES)) {
                        events.add(new DeviceEvent(DeviceEvent.Kind.LACK, "a store for notes"));
                    } else if (index < 0 && !has(Fault.NEW_NOTE_NOT_LISTED)) {
                        notes.add(draft);
                    } else if (index >= 0 && !has(Fault.EDIT_IGNORED)) {
                        notes.set(index, draft);
                    }
                }));
    }

    private boolean has(Fault fault) {
        return faults.contains(fault);
    }
}
