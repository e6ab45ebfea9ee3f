package showrunner.agents.dialogue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import showrunner.device.Node;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.storage.Disk;
import showrunner.trace.PresentTime;
import showrunner.trace.View;

/** Keeps a model's judgements by their prompt, knowledge and screens, so that only what has changed is paid for again. */
public final class AnswerCache {
    /** The part of a screen's height that holds the clock and the battery. */
    private static final int STATUS_BAR = 25;

    private final ObjectMapper json = new ObjectMapper();
    private final @Nullable Path folder;
    private final String models;
    private final String build;
    private final InstantSource clock;

    /**
     * @param folder null to keep nothing
     * @param build the app's digest, if only the clock and chance can make two of its plays differ; else empty
     */
    public AnswerCache(@Nullable Path folder, String models, String build, InstantSource clock) {
        this.folder = folder;
        this.models = models;
        this.build = build;
        this.clock = clock;
    }

    <T> T get(List<String> texts, List<ScreenPicture> screens, Class<T> type, Supplier<T> asking) {
        if (folder == null) {
            return asking.get();
        }
        var now = new PresentTime(clock.instant());
        List<String> parts = new ArrayList<>(List.of(models, type.getName()));
        texts.forEach(text -> parts.add(now.mask(text)));
        screens.forEach(screen -> parts.add(pixels(screen.view(), now)));
        return kept(folder, parts, type, answer -> true, asking);
    }

    <T> T getForBuild(List<Object> key, Class<T> type, Predicate<T> worthKeeping, Supplier<T> asking) {
        return folder == null || build.isEmpty()
                ? asking.get()
                : kept(folder, List.of(models, type.getName(), build, key.toString()), type, worthKeeping, asking);
    }

    private <T> T kept(Path in, List<String> key, Class<T> type, Predicate<T> worthKeeping, Supplier<T> asking) {
        Path file = in.resolve(Fingerprint.of(key) + ".json");
        try {
            return json.readValue(file.toFile(), type);
        } catch (IOException absentOrDamaged) {
            T answer = asking.get();
            if (worthKeeping.test(answer)) {
                Disk.write(file, json.valueToTree(answer).toString());
            }
            return answer;
        }
    }

    /** A digest of the picture without the status bar, the blinking caret and the texts that tell the time. */
    private static String pixels(View view, PresentTime now) {
        BufferedImage image = view.screen().screenshot().image();
        int width = image.getWidth();
        Graphics2D canvas = image.createGraphics();
        canvas.clearRect(0, 0, width, Math.max(width, image.getHeight()) / STATUS_BAR);
        view.screen()
                .nodes()
                .filter(node -> (node.has(Node.Flag.FOCUSED) && node.className().contains("Edit"))
                        || !now.mask(node.text()).equals(node.text()))
                // A text that changes its width moves its neighbours.
                .forEach(node -> canvas.clearRect(
                        0, node.bounds().top(), width, node.bounds().height()));
        canvas.dispose();
        return Integer.toHexString(Arrays.hashCode(image.getRGB(0, 0, width, image.getHeight(), null, 0, width)));
    }
}
