package showrunner.trackers.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.TrackerAccess;

/** Addresses and requests are only worked out here; none is sent. */
class AddressTest {
    private final TrackerAccess access = TrackerAccess.of(
            Map.of("GITLAB_TOKEN", "secret", "JIRA_TOKEN", "secret", "JIRA_URL", "https://jira.example/x"));

    @ParameterizedTest
    @CsvSource({
        "github:o/r, github:o/r, https://api.github.com/",
        "https://github.com/o/r/issues?q=crash, github:o/r, https://api.github.com/",
        "GitHub:https://git.example/o/r.git, github:git.example/o/r, https://git.example/api/v3",
        "github:git.example:8443/o/r/, github:git.example:8443/o/r, https://git.example:8443/api/v3",
        "gitlab:g/sub/p, gitlab:g/sub/p, https://gitlab.com/api/v4",
        "gitlab:https://git.example/g/p/-/issues, gitlab:git.example/g/p, https://git.example/api/v4",
        "bugzilla:bugs.example/Pod Player, bugzilla:bugs.example/Pod Player, https://bugs.example/",
        "jira:https://jira.example/jira/software/c/projects/APP/boards/1, jira:jira.example/APP, https://jira.example/",
        "jira:app, jira:jira.example/x/APP, https://jira.example/x"
    })
    void aTrackerMayBeNamedShortOrPasted(String text, String name, String root) {
        Address address = Address.parse(text, access);

        assertThat(address.name()).isEqualTo(name);
        assertThat(address.root()).hasToString(root);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "github:",
                "github:secret",
                "github:../secret",
                "github:o/r?token=secret",
                "gitlab:https://me:secret@git.example/g/p",
                "jira:https://jira.example/A\" OR secret",
                "bugzilla:secret",
                "bugzilla:https://bugs.example",
                "https://tracker.example/secret"
            })
    void aMalformedNameIsRefusedWithoutBeingQuoted(String text) {
        assertThatThrownBy(() -> Address.parse(text, access))
                .isInstanceOf(BadSourceException.class)
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @CsvSource({
        "gitlab:http://git.example/g/p, is not sent unencrypted",
        "jira:https://team.atlassian.net/APP, needs JIRA_EMAIL"
    })
    void aTokenIsNotPutIntoARequestThatCannotBeRight(String text, String message) {
        Address address = Address.parse(text, access);

        assertThatThrownBy(() -> new AccessToken(address, access).request(address.root()))
                .hasMessageContaining(message);
    }

    @Property(seed = "1", tries = 300)
    void anyNameGivesAProjectOrARefusal(@ForAll("names") String text) {
        try {
            Address address = Address.parse(text, access);
            assertThat(address.issues().build().host()).isEqualTo(address.root().host());
        } catch (BadSourceException e) {
            assertThat(e).hasMessageEndingWith(".");
        }
    }

    @Provide
    Arbitrary<String> names() {
        Arbitrary<String> rest = Arbitraries.of(
                        "https://",
                        "a.example",
                        "/",
                        "/o",
                        "/R",
                        "..",
                        "?",
                        "type=",
                        "%",
                        "%2F",
                        "#",
                        " ",
                        ":",
                        "/browse",
                        "\\")
                .list()
                .ofMaxSize(7)
                .map(parts -> String.join("", parts));
        return Arbitraries.of("github:", "gitlab:", "jira:", "bugzilla:").flatMap(service -> rest.map(service::concat));
    }
}
