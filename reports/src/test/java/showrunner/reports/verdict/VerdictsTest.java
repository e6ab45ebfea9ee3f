package showrunner.reports.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.verdict.Standing.Ruling;

class VerdictsTest {
    private static final Subject LOST = Subject.named("aaa", "Lost");
    private static final Subject ODD = Subject.named("bbb", "Odd");

    private @TempDir Path folder;

    private Verdicts at(String time) {
        return new Verdicts(file(), Clock.fixed(Instant.parse("2026-03-01T" + time + ":00Z"), ZoneOffset.UTC));
    }

    private Path file() {
        return folder.resolve("verdicts.jsonl");
    }

    @Test
    void aVerdictIsOneLineWithItsAuthorAndTime() throws IOException {
        Verdict verdict = at("09:00").add(LOST, new Decision.Reject("Meant\nso"), "Ann Lee");

        assertThat(Files.readString(file())).isEqualTo("""
                {"schemaVersion":1,"id":"%s","at":"2026-03-01T09:00:00Z","author":"Ann Lee",\
                "decision":{"type":"reject","reason":"Meant\\nso"},"subject":{"id":"aaa","summary":"Lost"}}
                """.formatted(verdict.id()));
    }

    @Test
    void anAnswerWinsOverWhatItAnswersEvenFromASlowClock() {
        at("12:00").add(LOST, new Decision.Accept(), "ann");
        at("09:00").add(LOST, new Decision.Reject("No"), "bo");

        assertThat(at("09:00").ledger().standing("aaa").ruling()).isEqualTo(Ruling.REJECTED);
    }

    @Test
    void orderRepeatedLinesAndConflictMarkersChangeNothing() throws IOException {
        at("09:00").add(LOST, new Decision.Accept(), "ann");
        Verdict rejection = at("10:00").add(LOST, new Decision.Reject("No"), "bo");
        at("11:00").add(LOST, new Decision.Undo(rejection.id()), "bo");
        List<String> lines = Files.readAllLines(file());
        Files.write(
                file(),
                List.of(
                        "<<<<<<< HEAD",
                        lines.get(2),
                        lines.get(0),
                        "=======",
                        lines.get(1),
                        lines.get(0),
                        ">>>>>>> b"));

        Ledger ledger = at("12:00").ledger();
        assertThat(ledger.standing("aaa").verdicts())
                .extracting(Verdict::author)
                .containsExactly("ann");
        assertThat(ledger.problems()).isEmpty();
    }

    @Test
    void aDamagedLineIsNamedAndLeftInPlace() throws IOException {
        Files.writeString(file(), "{\"id\":\"torn");
        at("09:00").add(LOST, new Decision.Accept(), "ann");

        assertThat(at("09:00").ledger().standing("aaa").ruling()).isEqualTo(Ruling.ACCEPTED);
        assertThat(at("09:00").ledger().problems()).singleElement().asString().startsWith(file() + ":1: skipped");
        assertThat(Files.readString(file())).startsWith("{\"id\":\"torn\n");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void aFileThatAnEditorSavedAgainIsReadAndAddedTo(String encoding, boolean marked) throws IOException {
        at("09:00").add(LOST, new Decision.Accept(), "Zoë");
        String saved = (marked ? "\uFEFF" : "") + Files.readString(file()).replace("\n", "\r\n");
        Files.writeString(file(), saved, Charset.forName(encoding));
        at("10:00").add(LOST, new Decision.Fixed(), "José");

        assertThat(at("11:00").ledger().standing("aaa").verdicts())
                .extracting(Verdict::author)
                .containsExactly("Zoë", "José");
    }

    @Test
    void writersAtTheSameTimeLoseNothing() {
        IntStream.range(0, 30).parallel().forEach(i -> at("09:00").add(LOST, new Decision.Accept(), "tab " + i));

        assertThat(at("09:00").ledger().standing("aaa").verdicts()).hasSize(30);
    }

    @Test
    @Tag("programs")
    void gitCommitsOnlyTheVerdictsAndMergesTwoBranchesWithoutAConflict() throws Exception {
        Workspace workspace = Workspace.open(folder.resolve(".showrunner"));
        SampleRun.run(workspace, SampleRun.bug("aaa", "Lost"));
        git("init", "-b", "main");
        commit();
        git("checkout", "-b", "colleague");
        workspace.verdicts().add(LOST, new Decision.Accept(), "ann");
        commit();
        git("checkout", "main");
        workspace.verdicts().add(ODD, new Decision.Reject("No"), "bo");
        commit();
        git("merge", "--no-edit", "colleague");

        assertThat(workspace.verdicts().ledger().standings())
                .extracting(Standing::ruling)
                .containsExactly(Ruling.ACCEPTED, Ruling.REJECTED);
        assertThat(git("ls-files").replace(".showrunner/", "").lines())
                .containsExactly(".gitattributes", ".gitignore", "verdicts.jsonl", "workspace.json");
    }

    private void commit() throws Exception {
        git("add", "-A");
        git("commit", "--no-gpg-sign", "-m", "Review");
    }

    private String git(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("git", "-c", "user.name=t", "-c", "user.email=t@example.org"));
        command.addAll(List.of(arguments));
        Process git = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(git.getInputStream().readAllBytes(), Charset.defaultCharset());
        assertThat(git.waitFor()).as(output).isZero();
        return output;
    }
}
