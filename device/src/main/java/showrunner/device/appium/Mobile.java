package showrunner.device.appium;

import java.util.Map;
import java.util.Objects;

/** Sends the UiAutomator2 driver's own commands, in each of the three ways that a session can. */
record Mobile(Session session) {
    /** A command that can be repeated safely. Gives an empty text for no answer. */
    Object ask(MobileCommand command, Object... values) {
        Map<String, Object> arguments = command.arguments(values);
        return session.ask(
                "run " + command.script(),
                driver -> Objects.requireNonNullElse(driver.executeScript(command.script(), arguments), ""));
    }

    void act(MobileCommand command, Object... values) {
        Map<String, Object> arguments = command.arguments(values);
        session.act("run " + command.script(), driver -> driver.executeScript(command.script(), arguments));
    }

    void prepare(MobileCommand command, Object... values) {
        Map<String, Object> arguments = command.arguments(values);
        session.prepare("run " + command.script(), driver -> driver.executeScript(command.script(), arguments));
    }
}
