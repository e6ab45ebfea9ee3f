package showrunner.cli.review;

import java.util.Optional;
import showrunner.cli.CommonOptions;
import showrunner.cli.config.Setting;
import showrunner.trackers.TrackerAccess;
import showrunner.trackers.api.Address;

/** The tracker that findings are filed to when none is named. */
record ConfiguredTracker(CommonOptions common) {
    Optional<String> name() {
        return common.configuration().text(Setting.TRACKER);
    }

    /** Why it must not be contacted; empty if it may be. */
    Optional<String> objection() {
        if (!common.configuration().isOnlyFound(Setting.TRACKER)) {
            return Optional.empty();
        }
        TrackerAccess access = TrackerAccess.of(common.terminal().environment());
        return name().map(name -> Address.parse(name, access))
                .filter(address -> address.sendsTokenElsewhere(access))
                .map(address -> common.configuration()
                        .withheld(
                                "The tracker's token",
                                Setting.TRACKER,
                                address.root().toString()));
    }
}
