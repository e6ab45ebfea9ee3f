package showrunner.benchmarks.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import showrunner.language.Embedder;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepMeanings;
import showrunner.language.StepParser;

/** How many equal and different pairs of steps are merged, by their meanings and by the cosine alone. */
public final class StepPairs {
    private static final double COSINE_ALONE = 0.85;

    private StepPairs() {}

    /** Takes the data folder, or a file of pairs. */
    public static void main(String[] arguments) throws IOException {
        Path given = Path.of(arguments[0]);
        Path file = Files.isDirectory(given) ? given.resolve("steps/step-pairs.tsv") : given;
        List<String[]> pairs =
                Files.readAllLines(file).stream().map(line -> line.split("\t")).toList();
        try (MiniLmEmbedder embedder = new MiniLmEmbedder()) {
            StepMeanings meanings = new StepMeanings(new StepParser(embedder));
            for (String label : List.of("same", "different")) {
                List<String[]> labelled =
                        pairs.stream().filter(pair -> pair[0].equals(label)).toList();
                int byMeaning = 0;
                int byCosine = 0;
                for (String[] pair : labelled) {
                    List<float[]> vectors = embedder.embed(List.of(pair[1], pair[2]));
                    double cosine = Embedder.cosine(vectors.get(0), vectors.get(1));
                    byMeaning += meanings.same(meanings.of(pair[1]), meanings.of(pair[2]), cosine) ? 1 : 0;
                    byCosine += cosine >= COSINE_ALONE ? 1 : 0;
                }
                System.out.println(label + ": " + byMeaning + " of " + labelled.size() + " merged; by cosine "
                        + COSINE_ALONE + " alone, " + byCosine);
            }
        }
    }
}
