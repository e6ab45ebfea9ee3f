package showrunner.benchmarks.display;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import showrunner.vision.Box;
import showrunner.vision.Luma;
import showrunner.vision.display.IssueKind;

/**
 * Writes what {@code vision/training/train.py} learns from: {@code pixels.bin}, grey screens at about the size the
 * network sees, and {@code screens.jsonl}, their faults. Arguments: the output folder, the number of screens to draw from those
 * with a hierarchy and from nothing, a seed, and the folders of clean screens. A folder given as {@code pictures=DIR} holds
 * screenshots with no hierarchy: each is written as it is and once with faults, and all of them serve training. So do all the
 * screens of the runs below a folder given as {@code runs=DIR}.
 */
public final class TrainingSet {

    private static final String PICTURES = "pictures=";
    private static final String RUNS = "runs=";
    private static final int SCREENS_A_SPECIMEN = 4;
    private static final double MADE_UP_SHARE = 0.5;
    private static final List<IssueKind> FAULTS_A_SCREEN = List.of(
            IssueKind.MISSING_IMAGE,
            IssueKind.NULL_VALUE,
            IssueKind.OCCLUSION,
            IssueKind.TEXT_OVERLAP,
            IssueKind.BLURRED);

    private final Dice dice;
    private final ObjectMapper json = new ObjectMapper();
    private final DrawnWidgets widgets;
    private final OutputStream pixels;
    private final Writer index;

    private TrainingSet(long seed, List<CleanScreen> screens, OutputStream pixels, Writer index) throws IOException {
        this.dice = new Dice(seed);
        this.widgets = new DrawnWidgets(dice, new Supplies(), new DrawnTexts(dice, screens));
        this.pixels = pixels;
        this.index = index;
    }

    public static void main(String[] arguments) throws IOException {
        Path output = Files.createDirectories(Path.of(arguments[0]));
        List<Path> withHierarchies = new ArrayList<>();
        List<Path> pictures = new ArrayList<>();
        List<CleanScreen> screens = new ArrayList<>();
        for (String folder : List.of(arguments).subList(3, arguments.length)) {
            if (folder.startsWith(PICTURES)) {
                pictures.addAll(Corpus.pictures(Path.of(folder.substring(PICTURES.length()))));
            } else if (folder.startsWith(RUNS)) {
                screens.addAll(Corpus.ofRuns(Path.of(folder.substring(RUNS.length()))));
            } else {
                withHierarchies.add(Path.of(folder));
            }
        }
        screens.addAll(Corpus.read(withHierarchies, Split.TRAINING));
        try (OutputStream pixels = Files.newOutputStream(output.resolve("pixels.bin"));
                Writer index = Files.newBufferedWriter(output.resolve("screens.jsonl"))) {
            var set = new TrainingSet(Long.parseLong(arguments[2]), screens, pixels, index);
            set.write(screens, Integer.parseInt(arguments[1]));
            for (Path picture : pictures) {
                set.write(picture);
            }
        }
    }

    private void write(Path file) throws IOException {
        BufferedImage picture = ImageIO.read(file.toFile());
        Sheet sheet = Sheet.of(picture, Blobs.in(picture, widgets.phrases()));
        write(sheet, true);
        write(broken(sheet), true);
    }

    private void write(List<CleanScreen> screens, int count) throws IOException {
        Map<String, Long> sizes =
                screens.stream().collect(Collectors.groupingBy(CleanScreen::app, TreeMap::new, Collectors.counting()));
        System.out.println(screens.size() + " screens of " + sizes.size() + " apps: " + sizes);
        // An app's weight is the root of its number of screens, so that one large crawl does not set the style.
        double weights = sizes.values().stream().mapToDouble(Math::sqrt).sum();
        for (CleanScreen screen : screens) {
            Sheet clean = Sheet.of(screen);
            write(clean, true);
            double copies = count * (1 - MADE_UP_SHARE) / weights / Math.sqrt(sizes.getOrDefault(screen.app(), 1L));
            for (double left = copies; dice.chance(left); left--) {
                write(broken(clean.copy()), true);
            }
        }
        var madeUp = new MadeUpScreens(dice, widgets);
        for (int i = 0; i < count * MADE_UP_SHARE; i++) {
            write(broken(madeUp.next()), false);
        }
        var specimens = new Specimens(dice, widgets);
        for (int i = 0; i < count / SCREENS_A_SPECIMEN; i++) {
            write(dice.chance(0.8) ? specimens.icons() : specimens.headings(), true);
        }
    }

    private Sheet broken(Sheet sheet) {
        if (dice.chance(0.7)) {
            new LookAlikes(dice, widgets).addTo(sheet);
        }
        Map<IssueKind, Rule> rules = Rule.all(dice, widgets);
        int first = dice.below(FAULTS_A_SCREEN.size());
        for (int i = 0; i < 14 && sheet.targets.size() > i / 3; i++) {
            IssueKind kind = FAULTS_A_SCREEN.get((first + i) % FAULTS_A_SCREEN.size());
            if (kind != IssueKind.BLURRED || dice.chance(0.2)) {
                Objects.requireNonNull(rules.get(kind)).applyTo(sheet);
            }
        }
        return sheet;
    }

    private void write(Sheet sheet, boolean real) throws IOException {
        double scale = dice.between(350, 530) / Math.min(sheet.image.getWidth(), sheet.image.getHeight());
        Luma picture = Luma.of(sheet.image);
        if (dice.chance(0.3)) {
            // As a screenshot that was shrunk and compressed on its way into a bug report.
            Luma shrunk = picture.scaled(Math.min(1, scale * dice.between(0.85, 1.6)));
            picture = Luma.of(Jpeg.roundTrip(shrunk.toImage(), dice.between(0.45, 0.9)));
        }
        picture = picture.resized(
                (int) Math.round(sheet.image.getWidth() * scale), (int) Math.round(sheet.image.getHeight() * scale));
        pixels.write(picture.bytes());
        List<Mark> faults = sheet.faults.stream()
                .map(fault -> new Mark(fault.kind().ordinal(), fault.evidence().scaled(scale)))
                .toList();
        List<Box> lookAlikes =
                sheet.lookAlikes.stream().map(box -> box.scaled(scale)).toList();
        List<Box> decoys = sheet.decoys.stream().map(box -> box.scaled(scale)).toList();
        index.write(
                json.writeValueAsString(new Entry(picture.width(), picture.height(), real, faults, lookAlikes, decoys))
                        + "\n");
    }

    record Mark(int kind, Box box) {}

    record Entry(int width, int height, boolean real, List<Mark> faults, List<Box> lookAlikes, List<Box> decoys) {}
}
