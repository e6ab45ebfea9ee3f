package showrunner.device.appium;

import java.util.Map;
import java.util.Objects;

/** The UiAutomator2 driver's {@code mobile:} commands. It ignores a misspelt argument, so the tests check each. */
record Mobile(Session session) {
    /** A command that can be repeated safely. Gives an empty text for no answer. */
    Object ask(String command, Map<String, Object> arguments) {
        return session.ask(
                "run " + command,
                driver -> Objects.requireNonNullElse(driver.executeScript("mobile: " + command, arguments), ""));
    }

    void act(String command, Map<String, Object> arguments) {
        session.act("run " + command, driver -> driver.executeScript("mobile: " + command, arguments));
    }
}
