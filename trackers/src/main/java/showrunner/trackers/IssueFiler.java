package showrunner.trackers;

/** Files issues to one project of one tracker. */
public interface IssueFiler {
    /** What {@link #file} would send. Makes no request and needs no token. */
    Preview preview(IssueDraft draft);

    /**
     * Files the draft, unless the tracker has its fingerprint. A request whose outcome is unknown is never repeated.
     *
     * @throws TrackerException when it was not filed, or when that cannot be told yet; calling again is safe
     */
    default FiledIssue file(IssueDraft draft) {
        return file(draft, () -> {});
    }

    /** As the other. {@code beforeSending} runs before the first request that changes the tracker, and may throw. */
    FiledIssue file(IssueDraft draft, Runnable beforeSending);
}
