package showrunner.device.appium;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Every {@code mobile:} command that is sent to the UiAutomator2 driver, with its arguments. The driver ignores a
 * misspelt argument, so a test holds this table against the driver's own.
 */
enum MobileCommand {
    CLICK("clickGesture", "x", "y"),
    DOUBLE_CLICK("doubleClickGesture", "x", "y"),
    LONG_CLICK("longClickGesture", "x", "y", "duration"),
    SCROLL("scrollGesture", "left", "top", "width", "height", "direction", "percent", "speed"),
    SWIPE("swipeGesture", "left", "top", "width", "height", "direction", "percent", "speed"),
    PRESS_KEY("pressKey", "keycode"),
    REPLACE_TEXT("replaceElementValue", "elementId", "text"),
    TYPE("type", "text"),
    IS_KEYBOARD_SHOWN("isKeyboardShown"),
    INSTALL("installApp", "appPath", "replace", "allowTestPackages", "timeout"),
    IS_INSTALLED("isAppInstalled", "appId"),
    ACTIVATE("activateApp", "appId"),
    APP_STATE("queryAppState", "appId"),
    TERMINATE("terminateApp", "appId", "timeout"),
    REMOVE("removeApp", "appId"),
    CLEAR("clearApp", "appId"),
    CURRENT_PACKAGE("getCurrentPackage"),
    CURRENT_ACTIVITY("getCurrentActivity"),
    GET_CONNECTIVITY("getConnectivity", "services"),
    SET_CONNECTIVITY("setConnectivity", "airplaneMode"),
    GET_UI_MODE("getUiMode", "mode"),
    SET_UI_MODE("setUiMode", "mode", "value"),
    SHELL("shell", "command", "args");

    private final String script;
    private final List<String> parameters;

    MobileCommand(String name, String... parameters) {
        this.script = "mobile: " + name;
        this.parameters = List.of(parameters);
    }

    String script() {
        return script;
    }

    List<String> parameters() {
        return parameters;
    }

    /** @param values one for each parameter, in order */
    Map<String, Object> arguments(Object... values) {
        if (values.length != parameters.size()) {
            throw new IllegalStateException(script + " takes " + parameters);
        }
        var arguments = new LinkedHashMap<String, Object>();
        for (int i = 0; i < values.length; i++) {
            arguments.put(parameters.get(i), values[i]);
        }
        return arguments;
    }
}
