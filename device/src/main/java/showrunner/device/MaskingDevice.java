package showrunner.device;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A device that types secrets and never gives them back: they are replaced in hierarchies, events and errors, and
 * painted over in screenshots. So is the place that one was typed into, if the hierarchy shows nothing of it there.
 */
public final class MaskingDevice implements Device {
    /** What stands in a secret's place. */
    public static final String MASK = "••••••";

    /** The colour of the box over a secret in a screenshot. */
    private static final Color COVER = new Color(0x55, 0x55, 0x55);

    private final Device device;
    private final SecretFinder secrets;
    private final Set<Action> typedSecrets = new LinkedHashSet<>();

    /** Where secrets stood when the hierarchy was last read. */
    private List<Bounds> lastSeenAt = List.of();

    private final SecretBackdrop backdrop = new SecretBackdrop();
    private final DrawnSecrets drawn = new DrawnSecrets();
    private int toastMayShowFor;

    public MaskingDevice(Device device, Collection<String> secrets) {
        this.device = device;
        this.secrets = new SecretFinder(secrets);
    }

    /** The text as this device would report it. */
    public String mask(String text) {
        return secrets.mask(text);
    }

    @Override
    public DeviceInfo info() {
        return guarded(device::info);
    }

    @Override
    public void reset(boolean wipe) {
        guarded(() -> device.reset(wipe));
        typedSecrets.clear();
        drawn.forget();
        lastSeenAt = List.of();
    }

    @Override
    public void perform(Action action) {
        if (action.kind() == ActionKind.INPUT && action.value() != null && secrets.in(action.value())) {
            typedSecrets.add(action);
            backdrop.typed();
            Optional.ofNullable(action.at()).ifPresent(drawn::typedAt);
        }
        guarded(() -> device.perform(action));
    }

    @Override
    public Observation observe() {
        Observation seen = guarded(device::observe);
        boolean toasted = seen.events().stream()
                .anyMatch(event -> event.kind() == DeviceEvent.Kind.TOAST && secrets.in(event.text()));
        // A toast outlasts the action that raised it.
        toastMayShowFor = toasted ? 3 : Math.max(0, toastMayShowFor - 1);
        // A picture taken in passing has no hierarchy, and may show what the screen before it or after it does.
        var suspect = new ArrayList<>(lastSeenAt);
        Screen settled = maskPresent(seen.screen());
        suspect.addAll(lastSeenAt);
        return new Observation(
                settled,
                seen.between().stream()
                        .map(screen -> mask(screen, suspect, new ArrayList<>()))
                        .toList(),
                seen.events().stream()
                        .map(event -> new DeviceEvent(event.kind(), mask(event.text())))
                        .toList(),
                seen.stable(),
                seen.code());
    }

    @Override
    public Screen capture() {
        return maskPresent(guarded(device::capture));
    }

    @Override
    public void close() {
        guarded(device::close);
    }

    private Screen maskPresent(Screen screen) {
        var found = new ArrayList<Bounds>();
        Screen masked = mask(screen, lastSeenAt, found);
        if (!screen.windows().isEmpty()) {
            lastSeenAt = found;
        }
        return masked;
    }

    /**
     * @param suspect what to paint over if there is no hierarchy
     * @param found is given the places where the hierarchy says that a secret is, or may be
     */
    private Screen mask(Screen screen, List<Bounds> suspect, List<Bounds> found) {
        List<Node> windows =
                screen.windows().stream().map(root -> mask(root, found)).toList();
        if (!windows.isEmpty()) {
            found.addAll(drawn.covers(screen, List.copyOf(found)));
            found.addAll(backdrop.covers(screen, List.copyOf(found)));
        }
        // Its suggestions repeat what is being typed.
        if (!found.isEmpty() && screen.keyboard().area() > 0) {
            found.add(screen.keyboard());
        }
        var covers = new ArrayList<>(found);
        Bounds whole = screen.bounds();
        if (toastMayShowFor > 0) {
            covers.add(new Bounds(0, whole.height() * 7 / 10, whole.width(), whole.height()));
        }
        if (windows.isEmpty()) {
            covers.addAll(suspect);
            typedSecrets.forEach(typed -> covers.add(lineAround(typed.at(), whole)));
        }
        return new Screen(
                cover(screen.screenshot(), covers), windows, screen.app(), mask(screen.activity()), screen.keyboard());
    }

    private static Bounds lineAround(@Nullable Point at, Bounds whole) {
        int reach = Math.max(whole.width(), whole.height()) / 20;
        return at == null ? whole : new Bounds(0, at.y() - reach, whole.width(), at.y() + reach);
    }

    private Node mask(Node node, List<Bounds> covers) {
        String text =
                typedSecrets.stream().anyMatch(typed -> isPartlyTyped(node, typed.value())) ? MASK : mask(node.text());
        String description = mask(node.description());
        String hint = mask(node.hint());
        if (!text.equals(node.text()) || !description.equals(node.description()) || !hint.equals(node.hint())) {
            covers.add(node.bounds());
        }
        List<Node> children =
                node.children().stream().map(child -> mask(child, covers)).toList();
        return new Node(
                node.className(),
                mask(node.id()),
                text,
                description,
                hint,
                node.app(),
                node.bounds(),
                node.flags(),
                children);
    }

    /** A field may cut a secret to its length or space it out, and a password field shows the last character. */
    private static boolean isPartlyTyped(Node node, @Nullable String secret) {
        if (secret == null || !node.has(Node.Flag.EDITABLE) || node.text().equals(node.hint())) {
            return false;
        }
        String shown = node.text().replaceAll("[\\s•-]", "");
        return node.has(Node.Flag.PASSWORD)
                ? !shown.isEmpty()
                : shown.length() >= 4 && secret.replaceAll("[\\s-]", "").startsWith(shown);
    }

    private static Screenshot cover(Screenshot screenshot, List<Bounds> covers) {
        if (covers.isEmpty()) {
            return screenshot;
        }
        BufferedImage image = screenshot.image();
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(COVER);
        covers.forEach(box -> canvas.fillRect(box.left(), box.top(), box.width(), box.height()));
        canvas.dispose();
        return Screenshot.of(image);
    }

    private void guarded(Runnable call) {
        guarded(() -> {
            call.run();
            return true;
        });
    }

    /** Causes are dropped: a library's exception may quote the request that held the secret. */
    private <T> T guarded(Supplier<T> call) {
        try {
            return call.get();
        } catch (UnsupportedActionException e) {
            throw new UnsupportedActionException(mask(String.valueOf(e.getMessage())));
        } catch (RuntimeException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (secrets.in(String.valueOf(cause.getMessage()))) {
                    throw new DeviceException(mask(String.valueOf(e.getMessage())));
                }
            }
            throw e;
        }
    }
}
