package showrunner.reports;

import java.nio.file.Path;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.reports.storage.StorageException;
import showrunner.reports.verdict.Decision;

/** A process for tests to kill or starve of disk. It prints a line for each write that it was told had succeeded. */
final class EndlessWriter {
    private EndlessWriter() {}

    public static void main(String[] arguments) {
        Workspace workspace = Workspace.open(Path.of(arguments[0]));
        String words = "A reason that is long enough to cross a block of the disk. ".repeat(90);
        Journal journal = arguments[1].equals("journal") ? workspace.newRun() : null;
        try {
            while (!System.out.checkError()) {
                if (journal == null) {
                    System.out.println(workspace
                            .findings()
                            .decide("aaa", new Decision.Reject(words), "ann")
                            .id());
                } else {
                    journal.append(new Event.Noted(1, Level.INFO, words));
                    System.out.println("noted");
                }
            }
        } catch (StorageException e) {
            System.out.println(e.getMessage());
        }
    }
}
