package showrunner.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import showrunner.device.Action;
import showrunner.device.Point;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;

class SecretsTest {
    private final Secrets secrets = new Secrets(Map.of("USER", "ada", "PASS", "tea for two"));
    private final ActionContext userOnly =
            ActionContext.of(Phase.SETUP, 0, "Log in").writtenAs("Type ${USER}").intending("Type the name");

    @Test
    void aStepTypesTheSecretThatItNames() throws Refusal {
        assertThat(secrets.reveal(typing("${USER}"), userOnly).value()).isEqualTo("ada");
    }

    @Test
    void aStepThatNamesOneSecretCannotTypeAnother() {
        assertThatThrownBy(() -> secrets.reveal(typing("${USER} ${PASS}"), userOnly))
                .hasMessageContaining("own step names it");
    }

    private static Action typing(String text) {
        return Action.input(new Point(1, 1), text);
    }
}
