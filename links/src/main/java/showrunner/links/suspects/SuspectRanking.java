package showrunner.links.suspects;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.links.source.SourceFile;
import showrunner.links.source.SourcePart;
import showrunner.reports.finding.Suspect;

/** Adds up clues by member. Each file's best member comes before any file's second, so that one file cannot fill the list. */
final class SuspectRanking {
    private static final int MOST = 5;
    private static final int MOST_REASONS = 3;

    /** A place that scores less than this share of the first is not worth a look. */
    private static final double LEAST_SHARE = 0.02;

    private record ScoredPlace(double score, Suspect suspect) {}

    private SuspectRanking() {}

    static List<Suspect> of(List<Clue> clues) {
        Comparator<ScoredPlace> best = Comparator.comparingDouble(ScoredPlace::score)
                .reversed()
                .thenComparing(place -> place.suspect().place());
        List<ScoredPlace> firsts = new ArrayList<>();
        List<ScoredPlace> others = new ArrayList<>();
        for (List<Clue> inFile :
                clues.stream().collect(Collectors.groupingBy(Clue::file)).values()) {
            List<ScoredPlace> places = places(inFile).sorted(best).toList();
            firsts.add(places.get(0));
            others.addAll(places.subList(1, places.size()));
        }
        double least = LEAST_SHARE
                * firsts.stream().mapToDouble(ScoredPlace::score).max().orElse(0);
        return Stream.concat(firsts.stream().sorted(best), others.stream().sorted(best))
                .filter(place -> place.score() >= least)
                .map(ScoredPlace::suspect)
                .distinct()
                .limit(MOST)
                .toList();
    }

    private static Stream<ScoredPlace> places(List<Clue> inFile) {
        Map<Boolean, List<Clue>> byWidth = inFile.stream()
                .collect(Collectors.partitioningBy(clue -> member(clue).isEmpty()));
        List<Clue> wide = byWidth.getOrDefault(true, List.of());
        Collection<List<Clue>> members = byWidth.getOrDefault(false, List.of()).stream()
                .collect(Collectors.groupingBy(SuspectRanking::member))
                .values();
        return members.isEmpty()
                ? Stream.of(scored(wide))
                : members.stream()
                        .map(own -> scored(
                                Stream.concat(own.stream(), wide.stream()).toList()));
    }

    /** Empty for a clue about the whole file. */
    private static String member(Clue clue) {
        return clue.file()
                .partAt(line(clue))
                .map(part -> Integer.toString(part.line()))
                .orElse(clue.method());
    }

    /** 0 if it is not known. Kotlin numbers inlined code beyond the end of the file. */
    private static int line(Clue clue) {
        if (clue.line() > 0 && clue.line() <= clue.file().length()) {
            return clue.line();
        }
        return clue.file().parts().stream()
                .filter(part ->
                        part.kind() == SourcePart.Kind.METHOD && part.name().equals(clue.method()))
                .mapToInt(SourcePart::line)
                .findFirst()
                .orElse(0);
    }

    private static ScoredPlace scored(List<Clue> clues) {
        Map<Clue.Sign, Clue> strongest = new EnumMap<>(Clue.Sign.class);
        clues.forEach(clue ->
                strongest.merge(clue.sign(), clue, (one, other) -> other.weight() > one.weight() ? other : one));
        SourceFile file = clues.get(0).file();
        int line = strongest.values().stream()
                .mapToInt(SuspectRanking::line)
                .filter(known -> known > 0)
                .findFirst()
                .orElse(file.firstLine());
        String why = strongest.values().stream()
                .sorted(Comparator.comparingDouble(Clue::weight).reversed())
                .limit(MOST_REASONS)
                .map(clue -> clue.why() + ".")
                .collect(Collectors.joining(" "));
        return new ScoredPlace(
                strongest.values().stream().mapToDouble(Clue::weight).sum(), new Suspect(file.path(), line, why));
    }
}
