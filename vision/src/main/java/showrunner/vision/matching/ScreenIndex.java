package showrunner.vision.matching;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** The screens of an app, ready to be recognised in the keyframes of a recording. Immutable. */
public final class ScreenIndex {
    private static final double LEAST_SHARED_KEYPOINTS = 0.14;
    private static final int SHORTLIST = 12;
    private static final int PROBES = 4;

    /** Phones are from 360 to 430 density-independent pixels wide, so their text differs this much in size. */
    private static final List<Double> ZOOMS = List.of(0.87, 1.15);

    private final List<Entry> entries;

    private ScreenIndex(List<Entry> entries) {
        this.entries = entries;
    }

    /** @param pictures gives the picture of a screen, if it has one; called once for each, from several threads */
    public static ScreenIndex of(int screens, IntFunction<Optional<BufferedImage>> pictures) {
        return new ScreenIndex(IntStream.range(0, screens)
                .parallel()
                .mapToObj(screen ->
                        pictures.apply(screen).map(picture -> new Entry(screen, Signature.of(Luma.of(picture), 1))))
                .flatMap(Optional::stream)
                .toList());
    }

    /**
     * For each keyframe the screens that it may show, best first; none for a keyframe of something else.
     *
     * @param keyframes of one recording, so all of one size
     */
    public List<List<ScreenMatch>> match(List<BufferedImage> keyframes) {
        List<Luma> frames = keyframes.stream().map(Luma::of).toList();
        if (frames.isEmpty() || entries.isEmpty()) {
            return frames.stream().map(frame -> List.<ScreenMatch>of()).toList();
        }
        Framing framing = bestFraming(frames);
        return frames.parallelStream().map(frame -> matches(frame, framing)).toList();
    }

    private List<ScreenMatch> matches(Luma frame, Framing framing) {
        List<Comparison> ranking = ranking(framing.signature(frame));
        if (!ranking.get(0).isPlausible()) {
            // When the device is turned, a recording keeps its size and gets borders.
            Box own = Borders.guesses(List.of(frame)).stream()
                    .min(Comparator.comparingLong(Box::area))
                    .orElseThrow();
            ranking = ranking(new Framing(own, framing.zoom()).signature(frame));
        }
        return ranking.stream()
                .filter(Comparison::isPlausible)
                .map(Comparison::match)
                .toList();
    }

    /** Tries each guess at the borders on a few keyframes, then other sizes of text, then what the keypoints suggest. */
    private Framing bestFraming(List<Luma> frames) {
        int count = Math.min(PROBES, frames.size());
        List<Luma> probes = IntStream.range(0, count)
                .mapToObj(i -> frames.get((2 * i + 1) * frames.size() / (2 * count)))
                .toList();
        List<Framing> guesses =
                Borders.guesses(frames).stream().map(box -> new Framing(box, 1)).toList();
        Attempt best = best(guesses, probes, List.of());
        Box screen = best.framing.screen();
        best = best(ZOOMS.stream().map(zoom -> new Framing(screen, zoom)).toList(), probes, List.of(best));
        Framing rough = best.framing;
        List<Framing> aligned = best.winners.stream()
                .flatMap(winner -> rough.aligned(winner.shared, frames.get(0).bounds()).stream())
                .filter(framing -> framing.screen().iou(screen) < 0.995)
                .distinct()
                .toList();
        return best(aligned, probes, List.of(best)).framing;
    }

    private Attempt best(List<Framing> framings, List<Luma> probes, List<Attempt> earlier) {
        List<Attempt> attempts = new ArrayList<>(earlier);
        for (Framing framing : framings) {
            attempts.add(new Attempt(
                    framing,
                    probes.parallelStream()
                            .map(probe -> ranking(framing.signature(probe)).get(0))
                            .toList()));
        }
        return attempts.stream().max(Comparator.comparingDouble(Attempt::score)).orElseThrow();
    }

    /** Keypoints choose a few screens, and only for those is the structure compared. */
    private List<Comparison> ranking(Signature frame) {
        return entries.stream()
                .map(entry -> new Candidate(entry.screen, Correspondence.between(frame, entry.signature)))
                .sorted(Comparator.comparingDouble(candidate -> -candidate.shared.share()))
                .limit(SHORTLIST)
                .map(Candidate::compared)
                .sorted(Comparator.comparingDouble(comparison -> -comparison.match.score()))
                .toList();
    }

    private record Entry(int screen, Signature signature) {}

    private record Candidate(int screen, Correspondence shared) {
        Comparison compared() {
            double structure = Structure.similarity(
                    shared.frame().thumbnail(), shared.screen().thumbnail());
            return new Comparison(new ScreenMatch(screen, (structure + shared.share()) / 2), shared);
        }
    }

    private record Comparison(ScreenMatch match, Correspondence shared) {
        boolean isPlausible() {
            return shared.shareAboveKeyboard() >= LEAST_SHARED_KEYPOINTS;
        }
    }

    private record Attempt(Framing framing, List<Comparison> winners) {
        double score() {
            return winners.stream().mapToDouble(winner -> winner.match.score()).sum();
        }
    }
}
