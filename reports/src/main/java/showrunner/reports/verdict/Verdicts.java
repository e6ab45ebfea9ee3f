package showrunner.reports.verdict;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.ExclusiveLock;
import showrunner.reports.storage.Json;
import showrunner.reports.storage.LineFile;

/** The verdict file. Safe for many threads and many processes; a verdict is on the disk when {@link #add} returns. */
public final class Verdicts {
    /** Git leaves these between two sides that both added lines. Both sides count. */
    private static final Pattern CONFLICT_MARKER = Pattern.compile("([<>|=])\\1{6}( .*)?");

    private final LineFile file;
    private final ExclusiveLock turns;
    private final Clock clock;
    /** By line, so that a long file is not parsed anew after each verdict. */
    private final Map<String, Optional<Verdict>> parsed = new HashMap<>();

    private String stamp = "";
    private Ledger ledger = new Ledger(List.of(), List.of());

    public Verdicts(Path file, Clock clock) {
        this.file = new LineFile(file, true);
        this.turns = new ExclusiveLock(file.resolveSibling(".verdicts.lock"));
        this.clock = clock;
    }

    public Path file() {
        return file.path();
    }

    /** The verdicts as the file has them now. */
    public synchronized Ledger ledger() {
        String now = Disk.stamp(file.path());
        if (!now.equals(stamp)) {
            ledger = read();
            stamp = now;
        }
        return ledger;
    }

    public Verdict add(Subject subject, Decision decision, String author) {
        return turns.take(() -> {
            Instant at = ledger().after(subject.id(), clock.instant().truncatedTo(ChronoUnit.MILLIS));
            String id = UUID.randomUUID().toString().substring(24);
            var verdict = new Verdict(id, at, author, decision, subject);
            file.append(List.of(Json.line(Json.document(verdict))), true);
            return verdict;
        });
    }

    /** Adds the lines of another file that this one lacks, also those of a later release, and says how many. */
    public int adopt(Verdicts other) {
        List<String> theirs = other.file.lines();
        return turns.take(() -> {
            Set<String> known = new HashSet<>();
            file.lines().forEach(line -> id(line).ifPresent(known::add));
            List<String> fresh = new ArrayList<>();
            theirs.forEach(line -> id(line).filter(known::add).ifPresent(id -> fresh.add(line.strip())));
            if (!fresh.isEmpty()) {
                file.append(fresh, true);
            }
            return fresh.size();
        });
    }

    private static Optional<String> id(String line) {
        return Json.parse(line).map(tree -> tree.path("id").asText()).filter(id -> !id.isEmpty());
    }

    private static Optional<Verdict> parse(String line) {
        return Json.parse(line)
                .flatMap(tree -> Json.convert(tree, Verdict.class))
                .filter(verdict -> !verdict.id().isEmpty());
    }

    private Ledger read() {
        List<Verdict> verdicts = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        List<String> lines = file.lines();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replace("\uFEFF", "").strip();
            if (!line.isEmpty() && !CONFLICT_MARKER.matcher(line).matches()) {
                String problem = file.path() + ":" + (i + 1) + ": skipped a verdict that is damaged, or is from a "
                        + "later release.";
                parsed.computeIfAbsent(line, Verdicts::parse)
                        .ifPresentOrElse(verdicts::add, () -> problems.add(problem));
            }
        }
        return new Ledger(verdicts, problems);
    }
}
