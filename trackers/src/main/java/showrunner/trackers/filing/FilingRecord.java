package showrunner.trackers.filing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.TrackerException;
import showrunner.trackers.api.Address;
import showrunner.trackers.records.Dates;

/**
 * What this machine has sent for one fingerprint to one project. It is locked while open, so that two commands take
 * turns, and only appended to, so that a kill leaves at worst a torn last line, which is ignored.
 */
final class FilingRecord implements AutoCloseable {
    private static final Pattern ENTRY = Pattern.compile("(sending|refused|filed) (\\S+) (\\S+) ;");

    private final FileChannel channel;
    private @Nullable MatchResult last;

    private FilingRecord(FileChannel channel) throws IOException {
        this.channel = channel;
        // Read through this channel: closing a second one would release the lock.
        String text = new String(Channels.newInputStream(channel).readAllBytes(), UTF_8);
        this.last =
                ENTRY.matcher(text).results().reduce((earlier, later) -> later).orElse(null);
    }

    static FilingRecord open(Path folder, Address address, String fingerprint) throws IOException {
        Files.createDirectories(folder);
        Path file = folder.resolve(fingerprint + "-"
                + UUID.nameUUIDFromBytes(address.name().toLowerCase(Locale.ROOT).getBytes(UTF_8)) + ".log");
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        try {
            if (!lock(channel)) {
                throw new TrackerException(
                        "This finding is being filed to " + address.name() + " right now. Try again in a moment.");
            }
            return new FilingRecord(channel);
        } catch (IOException | TrackerException e) {
            channel.close();
            throw e;
        }
    }

    private static boolean lock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    Optional<Desk.Ticket> ticket() {
        return entry("filed").map(entry -> new Desk.Ticket(entry.group(2), entry.group(3)));
    }

    /** When a request was sent whose outcome never became known. */
    Optional<Instant> inDoubtSince() {
        return entry("sending").flatMap(entry -> Dates.parse(entry.group(2)));
    }

    void sending(Instant now) throws IOException {
        append("sending " + now + " -");
    }

    void refused() throws IOException {
        append("refused - -");
    }

    void filed(Desk.Ticket ticket) throws IOException {
        append("filed " + ticket.number() + " " + ticket.url());
    }

    private Optional<MatchResult> entry(String kind) {
        return Optional.ofNullable(last).filter(entry -> entry.group(1).equals(kind));
    }

    private void append(String entry) throws IOException {
        Channels.newOutputStream(channel).write(("\n" + entry + " ;").getBytes(UTF_8));
        channel.force(true);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
