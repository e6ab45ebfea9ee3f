package showrunner.checks;

import java.util.List;
import java.util.stream.Stream;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/** All the checks as one. A new check is added to the list here. */
public final class Checks implements Check {
    private final List<Check> fatal = List.of(new CrashCheck(), new AnrCheck());
    private final List<Check> others;
    private final String app;

    /**
     * @param app the app under test; what other apps show is not judged
     * @param more checks that need more than the trace, such as a trained model
     */
    public Checks(String app, List<Check> more) {
        this.app = app;
        this.others = Stream.concat(
                        Stream.of(
                                new BlankScreenCheck(),
                                new EndlessSpinnerCheck(),
                                new DeadControlCheck(),
                                new LostStateCheck(),
                                new ForgottenSettingCheck(),
                                new AddedButAbsentCheck(),
                                new DeletedButShownCheck(),
                                new EditedButUnchangedCheck(),
                                new RawTextCheck()),
                        more.stream())
                .toList();
    }

    @Override
    public List<Suspicion> inspect(Trace trace) {
        Transition transition = trace.last();
        if (!transition.fatal()
                && !(transition.after().readable()
                        && transition.after().screen().app().equals(app))) {
            return List.of();
        }
        return (transition.fatal() ? fatal : others)
                .stream().flatMap(check -> check.inspect(trace).stream()).toList();
    }
}
