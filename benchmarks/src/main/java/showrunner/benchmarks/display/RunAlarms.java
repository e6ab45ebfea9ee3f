package showrunner.benchmarks.display;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import showrunner.checks.Suspicion;
import showrunner.checks.display.DisplayCheck;
import showrunner.device.DeviceEvent;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;
import showrunner.trace.View;

/** Lists what the Detector's display check suspects on the screens of earlier runs. Arguments: the runs' folders. */
public final class RunAlarms {
    private RunAlarms() {}

    public static void main(String[] arguments) {
        Set<String> pictures = new HashSet<>();
        Set<String> screens = new HashSet<>();
        Set<String> suspicions = new HashSet<>();
        try (var check = new DisplayCheck(System.err::println)) {
            for (String folder : arguments) {
                Run run = Run.read(Path.of(folder));
                for (Event.Acted acted : run.events(Event.Acted.class)) {
                    if (!acted.stable() || !pictures.add(acted.after().picture())) {
                        continue;
                    }
                    View view = View.of(run.screen(acted.after()));
                    screens.add(view.id());
                    boolean toast = acted.events().stream().anyMatch(event -> event.kind() == DeviceEvent.Kind.TOAST);
                    for (Suspicion suspicion : check.inspect(view, toast)) {
                        if (suspicions.add(suspicion.fingerprint())) {
                            System.out.println(suspicion.wording().summary() + " at " + suspicion.mark() + ": "
                                    + run.folder().resolve(acted.after().picture()));
                        }
                    }
                }
            }
        }
        System.out.printf(
                "%d suspicions on %d pictures of %d screens%n", suspicions.size(), pictures.size(), screens.size());
    }
}
