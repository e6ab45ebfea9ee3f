package showrunner.device;

import java.awt.Color;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** The smallest app: one field, which always has the focus. It keeps every action that it is given. */
public class Notepad implements Device {
    public static final String APP = "org.example.notepad";
    public static final Bounds FIELD = new Bounds(10, 100, 190, 200);

    private final List<Action> actions = new CopyOnWriteArrayList<>();
    private final Screenshot picture = WrittenViews.picture(200, 400, Color.WHITE);
    private volatile String text = "";

    public String text() {
        return text;
    }

    public List<Action> actions() {
        return actions;
    }

    @Override
    public DeviceInfo info() {
        return new DeviceInfo("notepad", APP, "1.0", true);
    }

    @Override
    public void reset(boolean wipe) {
        text = wipe ? "" : text;
    }

    @Override
    public void perform(Action action) {
        actions.add(action);
        text = action.kind() == ActionKind.INPUT ? action.value() : text;
    }

    @Override
    public Observation observe() {
        return new Observation(capture(), List.of(), List.of(), true);
    }

    @Override
    public Screen capture() {
        var flags = Set.of(Node.Flag.ENABLED, Node.Flag.EDITABLE, Node.Flag.FOCUSED);
        var field = new Node("android.widget.EditText", "", text, "", "Note", APP, FIELD, flags, List.of());
        return new Screen(picture, List.of(field), APP, APP + ".Main");
    }

    @Override
    public void close() {
        actions.clear();
    }
}
