package showrunner.device.embedded;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.BadAppException;
import showrunner.device.Bounds;
import showrunner.device.Device;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;
import showrunner.device.DeviceInfo;
import showrunner.device.MethodRun;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.device.UnsupportedActionException;
import showrunner.embedded.protocol.AppEvent;
import showrunner.embedded.protocol.Reply;
import showrunner.embedded.protocol.Request;
import showrunner.embedded.protocol.Request.Verb;

/**
 * Runs an APK on the Android framework in a child JVM, on a virtual clock: no time passes for the app between calls.
 *
 * <p>After a {@link DeviceException}, {@link #reset} brings the device back, in a new process if need be.
 */
public final class EmbeddedDevice implements Device {
    /** The variable that lets any APK run where the system cannot keep it from the user's files. */
    public static final String ALLOW_UNCONFINED = "SHOWRUNNER_ALLOW_UNCONFINED";

    /** The variable that keeps the device from recording which code runs. */
    public static final String NO_LINKS = "SHOWRUNNER_NO_LINKS";

    private final Apk apk;
    private final Children children;
    private final Consumer<String> notes;
    private final List<DeviceEvent> undelivered = new ArrayList<>();
    private final DeviceInfo info;
    private Connection android;
    private boolean starting;
    private @Nullable Observation start;
    private @Nullable Request replacement;
    private Bounds display = new Bounds(0, 0, 0, 0);

    private EmbeddedDevice(Apk apk, Children children, Consumer<String> notes) {
        this.apk = apk;
        this.children = children;
        this.notes = notes;
        android = children.startAndroid();
        var ready = expect(Reply.Ready.class, android.receive());
        info = new DeviceInfo("embedded (API 35)", ready.app(), ready.version(), true);
    }

    /**
     * Starts the device and installs the app; {@link #reset} launches it.
     *
     * @param cache where converted code is kept between runs, and the app's files during one
     * @param notes told, before the app runs, if this system cannot confine it, and later of what the device lacked
     * @param environment may set {@link #ALLOW_UNCONFINED} and {@link #NO_LINKS}
     * @throws BadAppException if the file is missing or damaged, or could reach the user's files unasked
     * @throws DeviceException if the app is of a kind that needs a real device
     */
    public static EmbeddedDevice open(Path apk, Path cache, Consumer<String> notes, Map<String, String> environment) {
        Apk checked = Apk.read(apk);
        Installation installation = Installation.find();
        Confinement confinement = Confinement.strongestHere();
        confinement.admit(checked, isOn(ALLOW_UNCONFINED, environment)).ifPresent(notes);
        var children = new Children(installation, confinement, checked, cache, !isOn(NO_LINKS, environment));
        try {
            return new EmbeddedDevice(checked, children, notes);
        } catch (RuntimeException e) {
            children.close();
            throw e;
        }
    }

    /** Refuses, as {@link #open} would, an APK whose list of entries shows that it cannot run, or that may not. */
    public static void vet(Path apk, Map<String, String> environment) {
        Apk checked = Apk.read(apk);
        Confinement.strongestHere().admit(checked, isOn(ALLOW_UNCONFINED, environment));
    }

    private static boolean isOn(String variable, Map<String, String> environment) {
        return environment.getOrDefault(variable, "").strip().matches("(?i)1|true|yes|on");
    }

    /** Names the device if it is installed, and says what {@link #open} would say of confinement. */
    public static String check(Consumer<String> notes) {
        Installation.find();
        Confinement.strongestHere().warning().ifPresent(notes);
        return "the embedded device";
    }

    @Override
    public DeviceInfo info() {
        return info;
    }

    /** The first launch and the first picture load most of the framework. */
    @Override
    public void warmUp() {
        try {
            reset(true);
            observe();
        } catch (DeviceException | BadAppException e) {
            // The real launch fails in the same way, and its caller reports that. A failed process may be in any state.
            android.close();
        }
    }

    @Override
    public void reset(boolean wipe) {
        if (!android.isOpen()) {
            replaceProcess();
        }
        undelivered.clear();
        starting = true;
        start = null;
        command(Request.of(wipe ? Verb.WIPE : Verb.RESET));
    }

    @Override
    public void perform(Action action) {
        command(Requests.of(action, display));
    }

    /** Puts the soft keyboard away. {@link #perform} does so itself before Back, a stroke or a touch under it. */
    public void hideKeyboard() {
        command(Request.of(Verb.HIDE_KEYBOARD));
    }

    /**
     * Stops the app, and from the next {@link #reset} on runs the classes of a dex file in place of the APK's own of the
     * same names. That tries a changed build without the cost of a new process.
     *
     * @param dex empty to go back to the APK as it is
     */
    public void replaceClasses(byte[] dex) {
        if (!android.isOpen()) {
            replaceProcess();
        }
        Request request = Request.of(Verb.REPLACE_CLASSES, Base64.getEncoder().encodeToString(dex));
        command(request);
        replacement = request;
    }

    @Override
    public Observation observe() {
        Reply.Seen seen = look(Verb.OBSERVE);
        List<Screen> screens = seen.frames().stream().map(Screens::of).toList();
        var events = new ArrayList<>(undelivered);
        undelivered.clear();
        for (AppEvent event : seen.events()) {
            if (event.kind() == AppEvent.Kind.NOTE) {
                notes.accept(event.text());
            } else {
                events.add(new DeviceEvent(DeviceEvent.Kind.valueOf(event.kind().name()), event.text()));
            }
        }
        int last = screens.size() - 1;
        display = screens.get(last).bounds();
        lacksOfTheStart(screens.get(last))
                .filter(lack -> !events.contains(lack))
                .forEach(events::add);
        List<MethodRun> code = seen.code().stream()
                .map(ran -> new MethodRun(ran.type(), ran.method(), ran.file(), ran.lines()))
                .toList();
        var observation = new Observation(screens.get(last), screens.subList(0, last), events, seen.stable(), code);
        start = starting ? observation : null;
        starting = false;
        return observation;
    }

    /** A start is no action and is not recorded as one, so what it lacked is said again after the first action there. */
    private Stream<DeviceEvent> lacksOfTheStart(Screen now) {
        return Stream.ofNullable(start)
                .filter(first -> first.screen().activity().equals(now.activity()))
                .flatMap(first -> first.events().stream())
                .filter(event -> event.kind() == DeviceEvent.Kind.LACK);
    }

    @Override
    public Screen capture() {
        return Screens.of(look(Verb.CAPTURE).frames().get(0));
    }

    @Override
    public void close() {
        children.close();
    }

    private void command(Request request) {
        Reply reply = ask(request, Request.of(Verb.WAIT, "0"));
        var done = expect(Reply.Done.class, reply);
        display = new Bounds(0, 0, done.width(), done.height());
    }

    private Reply.Seen look(Verb verb) {
        return expect(Reply.Seen.class, ask(Request.of(verb), Request.of(verb)));
    }

    /** Asks, and carries on in a new process if this one is spent. After an ANR, that one is asked {@code instead}. */
    private Reply ask(Request request, Request instead) {
        Reply reply = android.ask(request);
        if (reply instanceof Reply.Failed failed && failed.cause() == Reply.Cause.WORN) {
            replaceProcess();
            reply = android.ask(request);
        }
        if (reply instanceof Reply.Failed failed && failed.cause() == Reply.Cause.STUCK) {
            undelivered.add(new DeviceEvent(DeviceEvent.Kind.ANR, failed.message()));
            replaceProcess();
            reply = android.ask(instead);
        }
        return reply;
    }

    private void replaceProcess() {
        android.close();
        android = children.startAndroid();
        expect(Reply.Ready.class, android.receive());
        if (replacement != null) {
            expect(Reply.Done.class, android.ask(replacement));
        }
    }

    private <T extends Reply> T expect(Class<T> type, Reply reply) {
        if (type.isInstance(reply)) {
            return type.cast(reply);
        }
        if (!(reply instanceof Reply.Failed failed)) {
            android.close();
            throw new DeviceException("The embedded device answered out of turn. Run the command again.");
        }
        throw switch (failed.cause()) {
            case REFUSED -> new UnsupportedActionException(failed.message());
            case DAMAGED -> apk.damaged(failed.message());
            case DEVICE, STUCK, WORN -> apk.needsRealDevice(failed.message());
        };
    }
}
