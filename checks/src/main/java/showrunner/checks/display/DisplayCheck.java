package showrunner.checks.display;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import showrunner.checks.Check;
import showrunner.checks.Suspicion;
import showrunner.device.Bounds;
import showrunner.device.DeviceEvent;
import showrunner.device.Node;
import showrunner.device.Screenshot;
import showrunner.language.Words;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.finding.Finding;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;
import showrunner.vision.Box;
import showrunner.vision.Luma;
import showrunner.vision.display.DetectorUnavailableException;
import showrunner.vision.display.DisplayInspector;
import showrunner.vision.display.DisplayIssue;
import showrunner.vision.display.IssueKind;
import showrunner.vision.display.VisibleView;

/**
 * Looks at the pixels of each screen that is new: one whose layout, words or theme have not been seen without a fault.
 * A faulty screen is looked at every time, so that confirming a finding is a real second look. Thread-safe.
 */
public final class DisplayCheck implements Check, AutoCloseable {
    private static final int MOST_REMEMBERED = 5000;
    private static final double WEIGHT = 0.75;

    /** The network is wrong too often on apps unlike those it was trained on, so a replay alone leaves it unsure. */
    private static final double NETWORK_WEIGHT = 0.3;

    private static final String UNREADABLE = "unreadable-text";

    private final DisplayInspector inspector = new DisplayInspector();
    private final Set<String> faultless = ConcurrentHashMap.newKeySet();
    private final Consumer<String> notes;
    private volatile boolean unavailable;

    /** @param notes is told, once, if the detector cannot run on this machine */
    public DisplayCheck(Consumer<String> notes) {
        this.notes = notes;
    }

    /** Whether the suspicion rests on the network's reading of the pixels. */
    public static boolean guessed(Suspicion suspicion) {
        return suspicion.kind() == Finding.Kind.DISPLAY
                && Arrays.stream(IssueKind.values()).map(IssueKind::word).anyMatch(suspicion.check()::equals);
    }

    /** Where on the screen the network saw the fault, in words that hold for a picture of any size. */
    public static Optional<String> place(Suspicion suspicion, View view) {
        Screenshot picture = view.screen().screenshot();
        return Optional.ofNullable(suspicion.mark())
                .filter(mark -> guessed(suspicion) && view.pictured())
                .map(mark -> "The report comes from the pixels alone. Look at "
                        + span(mark.left(), mark.right(), picture.width()) + " of the screen's width and "
                        + span(mark.top(), mark.bottom(), picture.height()) + " of its height.");
    }

    private static String span(int from, int to, int whole) {
        return 100 * from / whole + "% to " + 100 * to / whole + "%";
    }

    @Override
    public List<Suspicion> inspect(Trace trace) {
        Transition transition = trace.last();
        // A screen that is still moving has texts half way in or faded, and a toast lies over whatever is there.
        boolean atRest = transition.stable() && transition.after().spinner().isEmpty();
        return atRest
                ? inspect(
                        transition.after(),
                        !transition.texts(DeviceEvent.Kind.TOAST).isEmpty())
                : List.of();
    }

    /** @param toast whether a toast may be showing */
    public List<Suspicion> inspect(View view, boolean toast) {
        if (unavailable || !view.pictured()) {
            return List.of();
        }
        String pixels = UUID.nameUUIDFromBytes(view.screen().screenshot().png()) + view.id();
        if (faultless.contains(pixels)) {
            return List.of();
        }
        BufferedImage picture = view.screen().screenshot().image();
        Luma luma = Luma.of(picture);
        List<VisibleView> elements = DisplayElements.of(view.screen().windows());
        String look = look(view, luma, elements);
        List<Suspicion> found = new ArrayList<>();
        if (!faultless.contains(look)) {
            issues(picture, elements).stream()
                    .filter(issue -> !toast || issue.kind() == IssueKind.MISSING_IMAGE)
                    .filter(issue -> view.screen().keyboard().area() == 0
                            || issue.box().bottom() <= view.screen().keyboard().top())
                    .filter(issue -> Corroboration.allows(issue, view))
                    .forEach(issue -> found.add(suspicion(view, issue)));
            UnreadableTexts.in(picture, luma, view.screen().windows()).stream()
                    .filter(text ->
                            text.bounds().intersect(view.screen().keyboard()).area() == 0)
                    .limit(1)
                    .forEach(text -> found.add(unreadable(view, text)));
            // Faint text has no sharp edges, so it looks blurred as well.
            if (found.stream().map(Suspicion::check).anyMatch(UNREADABLE::equals)) {
                found.removeIf(suspicion -> suspicion.check().equals(IssueKind.BLURRED.word()));
            }
        }
        if (found.isEmpty() && !toast && faultless.size() < MOST_REMEMBERED) {
            faultless.addAll(List.of(pixels, look));
        }
        Set<String> seen = new HashSet<>();
        return found.stream()
                .filter(suspicion -> seen.add(suspicion.fingerprint()))
                .toList();
    }

    @Override
    public void close() {
        inspector.close();
    }

    /** The check of raw text reads a null from the hierarchy, and knows whether it was typed. */
    private List<DisplayIssue> issues(BufferedImage picture, List<VisibleView> elements) {
        try {
            return inspector.inspect(picture, elements, DisplayIssue.TRUSTED).stream()
                    .filter(issue -> issue.kind() != IssueKind.NULL_VALUE
                            || elements.stream()
                                    .noneMatch(element -> !element.text().isEmpty()
                                            && element.box().overlaps(issue.box())))
                    .toList();
        } catch (DetectorUnavailableException e) {
            unavailable = true;
            notes.accept(e.getMessage() + " Going on without it.");
            return List.of();
        }
    }

    /** Clocks and counters do not make a screen new. */
    private static String look(View view, Luma luma, List<VisibleView> elements) {
        List<String> parts = new ArrayList<>(List.of(
                view.id(),
                luma.bounds().toString(),
                "shade " + luma.resized(1, 1).at(0, 0) / 64));
        elements.forEach(element ->
                parts.add(element.role() + " " + element.box() + element.text().replaceAll("\\d", "#")));
        return Fingerprint.of(parts);
    }

    private static Suspicion suspicion(View view, DisplayIssue issue) {
        Box box = issue.box();
        List<Node> there = view.screen()
                .nodes()
                .filter(node -> issue.kind() == IssueKind.MISSING_IMAGE
                        ? node.className().contains("Image")
                        : !node.text().isBlank())
                .filter(node -> issue.kind() != IssueKind.BLURRED && box.shareIn(DisplayElements.box(node)) > 0.3)
                .toList();
        String texts = there.stream()
                .map(node -> node.text().isBlank() ? node.description() : node.text())
                .filter(text -> !text.isBlank())
                .limit(2)
                .map(text -> Words.quote(Words.shortened(text, 60)))
                .collect(Collectors.joining(" and "));
        var wording = new Suspicion.Wording(
                issue.kind().sentence() + " on " + name(view),
                expectation(issue.kind()),
                issue.kind().sentence() + (texts.isEmpty() ? "." : ": " + texts + "."));
        // Which of two overlapping texts holds more of the box may change with their words; their ids do not.
        String control = there.stream()
                .map(DisplayCheck::id)
                .min(Comparator.naturalOrder())
                .orElse("");
        return Suspicion.of(issue.kind().word(), view, control, NETWORK_WEIGHT, wording)
                .as(Finding.Kind.DISPLAY)
                .concerning(there.stream().map(Node::text).findFirst().orElse(""))
                .marking(new Bounds(box.left(), box.top(), box.right(), box.bottom()));
    }

    private static Suspicion unreadable(View view, Node text) {
        var wording = new Suspicion.Wording(
                "Text cannot be read against its background on " + name(view),
                "Every text stands out from its background.",
                Words.quote(Words.shortened(text.text(), 60)) + " has nearly the colour of its background.");
        return Suspicion.of(UNREADABLE, view, id(text), WEIGHT, wording)
                .as(Finding.Kind.DISPLAY)
                .concerning(text.text())
                .marking(text.bounds());
    }

    private static String expectation(IssueKind kind) {
        return switch (kind) {
            case OCCLUSION -> "Every text and icon is shown whole.";
            case TEXT_OVERLAP -> "Each text has its own place.";
            case MISSING_IMAGE -> "The image is shown.";
            case NULL_VALUE -> "Only text that is meant for users is shown.";
            case BLURRED -> "The content is sharp.";
        };
    }

    private static String id(Node node) {
        return node.id().replaceAll(".*/", "");
    }

    private static String name(View view) {
        return view.name().isBlank() ? "this screen" : Words.quote(view.name());
    }
}
