package showrunner.trackers.filing;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import showrunner.trackers.IssueDraft;
import showrunner.trackers.rendering.Rendered;
import showrunner.trackers.rendering.Style;

/** One tracker's API for filing. */
interface Desk {
    /** An issue in the tracker. */
    record Ticket(String number, String url) {
        /** Numbers grow, so the lowest is the oldest. */
        static final Comparator<Ticket> BY_AGE = Comparator.comparingInt((Ticket ticket) -> ticket.number.length())
                .thenComparing(Ticket::number);
    }

    Style style();

    /** The most characters that a description may have. */
    int limit();

    /** What of this draft the tracker cannot take. */
    default List<String> shortcomings(IssueDraft draft) {
        return List.of();
    }

    default boolean takesAttachments() {
        return true;
    }

    /** Every issue whose description closes with the fingerprint, those that no search index holds yet included. */
    List<Ticket> find(String fingerprint);

    /** Uploads what must exist before the issue does, and gives the blocks that show it. */
    default List<String> uploadBefore(IssueDraft.Attachment file) {
        return List.of();
    }

    /** Makes at most one issue. */
    Ticket create(Rendered text, List<String> labels, Consumer<String> notes);

    default void attachAfter(Ticket ticket, IssueDraft.Attachment file) {}
}
