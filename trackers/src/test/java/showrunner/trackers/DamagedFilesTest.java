package showrunner.trackers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class DamagedFilesTest {
    private static final Map<String, String> SAMPLES = Map.of(
            "a.json",
                    "{\"issues\":[{\"key\":\"A-1\",\"fields\":{\"summary\":\"Größe\",\"labels\":[\"a\"],\"created\":\"2024-01-02T03:04:05Z\",\"description\":"
                            + "{\"type\":\"doc\",\"content\":[{\"type\":\"heading\",\"attrs\":{\"level\":2},\"content\":[{\"type\":\"text\",\"text\":\"x\"}]}]}}}]}",
            "a.jsonl",
                    "{\"number\":1,\"title\":\"A\",\"url\":\"https://github.com/o/r/pull/1\",\"body\":\"## Testing\\n1. x\"}\n{\"bugs\":{\"5\":{\"comments\":[{\"text\":\"B\"}]}}}\n",
            "a.csv",
                    "Issue key,Summary,Description,Created\nA-1,One,\"h1. x\n# a\n## \"\"b\"\"\n||t||\",3/Jan/26 3:50 PM\nA-2,Two,<p>x</p>,25/02/2024\n",
            "a.xml",
                    "<?xml version=\"1.0\"?><bugzilla urlbase=\"https://b.example/\"><bug><bug_id>1</bug_id><long_desc><thetext>a &amp; b</thetext></long_desc></bug></bugzilla>",
            "a.md", "---\ntitle: T\n---\nOne\n===\ntext\n\nTwo\n---\n## Steps\n```\n# x\n```\n");

    @Property(seed = "1", tries = 600)
    void aDamagedFileGivesIssuesOrAOneLineRefusal(
            @ForAll("names") String name, @ForAll long seed, @ForAll @IntRange(max = 4) int faults) throws IOException {
        Random random = new Random(seed);
        byte[] bytes = SAMPLES.get(name).getBytes(UTF_8);
        for (int i = 0; i < faults; i++) {
            bytes[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? (byte) random.nextInt() : bytes[random.nextInt(bytes.length)];
        }
        Path file = Files.write(
                Files.createTempFile("damaged", name),
                random.nextInt(4) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes);
        try {
            assertThat(Heard.from(file).issues).allSatisfy(issue -> {
                assertThat(issue.number()).isNotBlank().doesNotContain("#");
                assertThat(issue.body()).doesNotContain("\r", "\0");
            });
        } catch (BadSourceException e) {
            assertThat(e.getMessage()).startsWith(file.toString()).doesNotContain("\n");
        } finally {
            Files.delete(file);
        }
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of(SAMPLES.keySet().stream().sorted().toList());
    }
}
