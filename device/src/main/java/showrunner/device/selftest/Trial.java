package showrunner.device.selftest;

import java.util.List;

/**
 * How one thing went on a phone.
 *
 * @param message for the phone's owner; it may name the phone, a server or a file
 * @param evidence fit to be published: it holds only what the self-test's own app showed and did
 */
public record Trial(String name, Outcome outcome, String message, long millis, List<String> evidence) {
    /** Whether a run can count on it. */
    public enum Outcome {
        WORKS,
        /** It is refused with advice, or could not be tried. No result will be wrong for it. */
        LIMITED,
        FAILS
    }

    public Trial {
        evidence = List.copyOf(evidence);
    }
}
