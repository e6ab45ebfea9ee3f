package showrunner.reproduction.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import showrunner.vision.matching.ScreenMatch;
import showrunner.vision.recording.Keyframe;

/** Finds the screens that a recording shows too briefly for anyone to have acted on them. */
final class BriefKeyframes {
    private static final long LONGEST_MILLIS = 1000;

    /** A recording that was sped up shows every screen briefly. */
    private static final int TIMES_SHORTER_THAN_USUAL = 3;

    private BriefKeyframes() {}

    /** Their keyframes' places. The last screen is never one: a recording often stops the moment that the bug shows. */
    static List<Integer> among(List<Keyframe> keyframes, List<List<ScreenMatch>> matches) {
        List<List<Integer>> stays = new ArrayList<>();
        for (int place = 0; place < keyframes.size(); place++) {
            if (place == 0 || screen(matches.get(place)) != screen(matches.get(place - 1))) {
                stays.add(new ArrayList<>());
            }
            stays.get(stays.size() - 1).add(place);
        }
        ToLongFunction<List<Integer>> millis = stay -> stay.stream()
                .mapToLong(place -> keyframes.get(place).rest().toMillis())
                .sum();
        long usual = stays.stream()
                .mapToLong(millis)
                .sorted()
                .skip(stays.size() / 2)
                .findFirst()
                .orElse(0);
        return stays.stream()
                .limit(Math.max(0, stays.size() - 1))
                .filter(stay -> millis.applyAsLong(stay) < Math.min(LONGEST_MILLIS, usual / TIMES_SHORTER_THAN_USUAL))
                .flatMap(List::stream)
                .toList();
    }

    private static int screen(List<ScreenMatch> matches) {
        return matches.isEmpty() ? -1 : matches.get(0).screen();
    }
}
