package showrunner.trackers;

import java.nio.file.Path;
import showrunner.trackers.api.Address;
import showrunner.trackers.api.Api;
import showrunner.trackers.filing.OnceFiler;

/** Opens the tracker that a user names after {@code --to}. */
public final class IssueFilers {
    private IssueFilers() {}

    /**
     * Checks the name and opens the filer; no request is made yet.
     *
     * @param target such as {@code github:OWNER/REPO}
     * @param ledger a folder in which to remember what was sent, so that a request whose outcome is unknown is not
     *     repeated by the next command; made when first needed
     * @throws BadSourceException when the name is malformed
     */
    public static IssueFiler open(String target, TrackerAccess access, Path ledger) {
        return new OnceFiler(new Api(Address.parse(target, access), access), ledger, access.time());
    }
}
