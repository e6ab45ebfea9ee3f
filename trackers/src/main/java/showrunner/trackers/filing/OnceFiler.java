package showrunner.trackers.filing;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import okhttp3.HttpUrl;
import showrunner.trackers.FiledIssue;
import showrunner.trackers.IssueDraft;
import showrunner.trackers.IssueFiler;
import showrunner.trackers.Preview;
import showrunner.trackers.TrackerClock;
import showrunner.trackers.TrackerException;
import showrunner.trackers.api.Api;
import showrunner.trackers.api.RequestFailure;
import showrunner.trackers.rendering.Rendered;

/** Files a draft after looking for its fingerprint, and never repeats a request that may have made the issue. */
public final class OnceFiler implements IssueFiler {
    /** After this long, an issue that the tracker still does not show is taken not to have been made. */
    private static final Duration DOUBT = Duration.ofMinutes(10);

    private static final List<Duration> LOOKS_AFTER_DOUBT =
            List.of(Duration.ofSeconds(2), Duration.ofSeconds(5), Duration.ofSeconds(10));
    /** GitHub asks for this between writes. */
    private static final Duration SPACING = Duration.ofSeconds(1);

    private final Api api;
    private final Desk desk;
    private final Path folder;
    private final TrackerClock time;
    private Instant lastCreated = Instant.EPOCH;

    public OnceFiler(Api api, Path folder, TrackerClock time) {
        this.api = api;
        this.folder = folder;
        this.time = time;
        this.desk = switch (api.address().service()) {
            case GITHUB -> new GitHubDesk(api);
            case GITLAB -> new GitLabDesk(api);
            case BUGZILLA -> new BugzillaDesk(api);
            case JIRA -> new JiraDesk(api);
        };
    }

    @Override
    public Preview preview(IssueDraft draft) {
        Rendered text = Rendered.of(draft, desk.style(), desk.limit(), List.of());
        List<String> notes = new ArrayList<>(desk.shortcomings(draft));
        if (text.shortened()) {
            notes.add("The description is shortened to fit the tracker's limit.");
        }
        return new Preview(
                api.address().name(),
                text.title(),
                desk.style().name(),
                text.body(),
                attachments(draft).stream().map(IssueDraft.Attachment::name).toList(),
                notes);
    }

    @Override
    public synchronized FiledIssue file(IssueDraft draft, Runnable beforeSending) {
        api.requireToken();
        try (FilingRecord ledger = FilingRecord.open(folder, api.address(), draft.fingerprint())) {
            Optional<Desk.Ticket> earlier = ledger.ticket().or(() -> oldest(draft.fingerprint()));
            if (earlier.isPresent()) {
                if (ledger.ticket().isEmpty()) {
                    ledger.filed(earlier.get());
                }
                return filed(earlier.get(), false, List.of());
            }
            Duration doubted = ledger.inDoubtSince()
                    .map(sent -> Duration.between(sent, time.now()))
                    .orElse(DOUBT);
            if (doubted.compareTo(DOUBT) < 0) {
                throw inDoubt(
                        "An earlier request to " + api.address().name() + " got no answer.", DOUBT.minus(doubted));
            }
            beforeSending.run();
            return create(draft, ledger);
        } catch (IOException e) {
            throw new TrackerException("Cannot keep the record of filed issues in " + folder + ": " + e.getMessage());
        }
    }

    private FiledIssue create(IssueDraft draft, FilingRecord ledger) throws IOException {
        List<String> notes = new ArrayList<>(preview(draft).notes());
        List<String> pictures = new ArrayList<>();
        eachAttachment(draft, notes, file -> pictures.addAll(desk.uploadBefore(file)));
        Rendered text = Rendered.of(draft, desk.style(), desk.limit(), pictures);
        if (Duration.between(lastCreated, time.now()).compareTo(SPACING) < 0) {
            time.sleep(SPACING);
        }
        ledger.sending(time.now());
        Desk.Ticket ticket;
        try {
            ticket = desk.create(text, draft.labels(), notes::add);
        } catch (RequestFailure failure) {
            if (!failure.mayHaveActed()) {
                ledger.refused();
                throw failure;
            }
            // Rate limits may have held the request back for minutes, so the doubt starts now.
            ledger.sending(time.now());
            ticket = lookAgain(draft.fingerprint())
                    .orElseThrow(() -> inDoubt(String.valueOf(failure.getMessage()), DOUBT));
        }
        lastCreated = time.now();
        ledger.filed(ticket);
        return finish(draft, ticket, notes);
    }

    private FiledIssue finish(IssueDraft draft, Desk.Ticket ticket, List<String> notes) {
        eachAttachment(draft, notes, file -> desk.attachAfter(ticket, file));
        // No tracker can create an issue only if none like it exists, so two people within one second can both succeed.
        oldestIfKnown(draft.fingerprint())
                .filter(twin -> Desk.Ticket.BY_AGE.compare(twin, ticket) < 0)
                .ifPresent(twin -> notes.add("Somebody filed the same finding at the same moment: " + twin.url()
                        + ". Close this one as its duplicate."));
        return filed(ticket, true, notes);
    }

    private Optional<Desk.Ticket> lookAgain(String fingerprint) {
        for (Duration wait : LOOKS_AFTER_DOUBT) {
            time.sleep(wait);
            Optional<Desk.Ticket> ticket = oldestIfKnown(fingerprint);
            if (ticket.isPresent()) {
                return ticket;
            }
        }
        return Optional.empty();
    }

    private Optional<Desk.Ticket> oldest(String fingerprint) {
        return desk.find(fingerprint).stream().min(Desk.Ticket.BY_AGE);
    }

    /** For looks after which nothing is created, so that a failure to look does no harm. */
    private Optional<Desk.Ticket> oldestIfKnown(String fingerprint) {
        try {
            return oldest(fingerprint);
        } catch (TrackerException e) {
            return Optional.empty();
        }
    }

    /** A report is worth filing without a screenshot. */
    private void eachAttachment(IssueDraft draft, List<String> notes, Consumer<IssueDraft.Attachment> upload) {
        for (IssueDraft.Attachment file : attachments(draft)) {
            try {
                upload.accept(file);
            } catch (RequestFailure failure) {
                notes.add(file.name() + " was not attached: " + failure.getMessage());
            }
        }
    }

    private List<IssueDraft.Attachment> attachments(IssueDraft draft) {
        return draft.attachments().stream()
                .filter(file -> desk.takesAttachments())
                .map(file -> new IssueDraft.Attachment(
                        file.name().replaceAll("[^\\p{L}\\p{N}._-]", "_"), file.mimeType(), file.bytes()))
                .toList();
    }

    private static TrackerException inDoubt(String what, Duration left) {
        return new TrackerException(what
                + " The issue may have been made, though the tracker does not show it yet. Run the command again: it looks first,"
                + " and sends the issue anew only after " + (left.toSeconds() + 59) / 60 + " more minutes.");
    }

    private FiledIssue filed(Desk.Ticket ticket, boolean created, List<String> notes) {
        // The address is shown as a link, so it must be a web address whatever the tracker sent.
        HttpUrl url = Objects.requireNonNullElse(
                HttpUrl.parse(ticket.url()), api.address().root());
        return new FiledIssue(
                api.address().tracker() + "#" + ticket.number(), url.toString(), created, List.copyOf(notes));
    }
}
