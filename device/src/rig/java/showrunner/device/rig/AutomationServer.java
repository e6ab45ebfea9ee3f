package showrunner.device.rig;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.device.Point;

/** The part of Appium's UiAutomator2 that runs on the phone, to which the real driver forwards. */
final class AutomationServer implements AutoCloseable {
    private final ObjectMapper json = new ObjectMapper();
    private final RigPhone phone;
    private final HttpServer server;
    private final RigElements elements = new RigElements();
    private boolean allWindows;

    AutomationServer(RigPhone phone) throws IOException {
        this.phone = phone;
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(Programs.HOST, 0), 0);
        server.createContext("/", this::handle);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String command = exchange.getRequestMethod() + " "
                    + exchange.getRequestURI().getPath().replaceFirst("^/session/[^/]+", "");
            JsonNode body = json.readTree(exchange.getRequestBody());
            int status = 200;
            Object value;
            try {
                value = command.startsWith("GET") ? ask(command.substring(4)) : act(command, body);
            } catch (RuntimeException e) {
                status = e instanceof NoSuchElementException ? 404 : 500;
                String error = status == 404 ? "no such element" : "unknown error";
                value = Map.of("error", error, "message", String.valueOf(e.getMessage()), "stacktrace", "");
            }
            byte[] answer = json.writeValueAsBytes(Map.of("sessionId", "stand-in", "value", value));
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(status, answer.length);
            exchange.getResponseBody().write(answer);
        }
    }

    private Object ask(String path) {
        Bounds size = phone.screen().bounds();
        if (path.matches("/element/\\d+/rect")) {
            return elements.rectangle(path.replaceAll("\\D", ""));
        }
        return switch (path) {
            case "/status" -> Map.of("ready", true);
            case "/sessions" -> List.of();
            case "/appium/settings" -> Map.of("enableMultiWindows", allWindows);
            case "/appium/device/pixel_ratio" -> 2;
            case "/appium/device/system_bars" -> Map.of("statusBar", 0);
            case "/appium/device/info" -> Map.of("apiVersion", "" + phone.api(), "model", "Stand-in");
            case "/window/current/size" -> Map.of("width", size.width(), "height", size.height());
            case "/orientation" -> size.width() > size.height() ? "LANDSCAPE" : "PORTRAIT";
            case "/source" -> source();
            case "/element/active" ->
                phone.focusedField()
                        .map(field -> Map.of(RigElements.KEY, "focused"))
                        .orElseThrow();
            case "/screenshot" -> {
                if (phone.has(RigPhone.Quirk.SECURE_WINDOW)) {
                    throw new IllegalStateException(
                            "Failed to capture a screenshot. Does the current view have 'secure' flag set?");
                }
                yield Base64.getEncoder().encodeToString(phone.screenshot());
            }
            default -> throw new IllegalArgumentException("Unknown command: " + path);
        };
    }

    private String source() {
        if (phone.isFrozen()) {
            throw new IllegalStateException(
                    "Timed out after 10000ms waiting for the root AccessibilityNodeInfo in the active window.");
        }
        return Dump.ofAppium(phone.screen(), phone.toasts().showing(), allWindows);
    }

    private Object act(String command, JsonNode body) {
        if (command.matches(".*(/gestures/.*|/press_keycode|/actions)")) {
            phone.awaitApp();
        }
        var at = new Point(body.at("/offset/x").asInt(), body.at("/offset/y").asInt());
        switch (command.replace("POST /appium", "")) {
            case "POST /session", "DELETE ", "DELETE /" -> {
                return Map.of("sessionId", "stand-in", "capabilities", Map.of());
            }
            case "/settings" ->
                allWindows = body.at("/settings/enableMultiWindows").asBoolean(allWindows);
            case "POST /element" -> {
                return elements.find(source(), body.get("selector").asText()).stream()
                        .findFirst()
                        .orElseThrow();
            }
            case "POST /elements" -> {
                return elements.find(source(), body.get("selector").asText());
            }
            case "POST /actions" -> {
                List<Point> path = body.at("/actions/0/actions")
                        .valueStream()
                        .filter(step -> step.has("x"))
                        .map(step ->
                                new Point(step.get("x").asInt(), step.get("y").asInt()))
                        .toList();
                phone.touchScreen().draw(path.get(0), path.get(path.size() - 1), false);
            }
            case "/gestures/click" -> phone.touchScreen().touch(ActionKind.TAP, at);
            case "/gestures/double_click" -> phone.touchScreen().touch(ActionKind.DOUBLE_TAP, at);
            case "/gestures/long_click" -> phone.touchScreen().touch(ActionKind.LONG_TAP, at);
            case "/gestures/scroll" -> draw(body, false);
            case "/gestures/swipe" -> draw(body, true);
            case "/device/press_keycode" -> phone.press(body.get("keycode").asInt());
            case "POST /element/focused/value" ->
                phone.keyboard().replace(body.get("text").asText());
            case "POST /orientation" ->
                phone.set("user_rotation", body.get("orientation").asText().equals("LANDSCAPE") ? "1" : "0");
            default -> throw new IllegalArgumentException("Unknown command: " + command);
        }
        return true;
    }

    /** A swipe names the way of the finger, and a scroll the way of the content that comes into view. */
    private void draw(JsonNode gesture, boolean swipe) {
        Direction named = Direction.valueOf(gesture.get("direction").asText().toUpperCase(Locale.ROOT));
        int left = gesture.at("/area/left").asInt();
        int top = gesture.at("/area/top").asInt();
        var area = new Bounds(
                left,
                top,
                left + gesture.at("/area/width").asInt(),
                top + gesture.at("/area/height").asInt());
        Direction finger = swipe ? named : named.opposite();
        phone.touchScreen().draw(edge(area, finger.opposite()), edge(area, finger), swipe);
    }

    private static Point edge(Bounds area, Direction side) {
        return switch (side) {
            case UP -> new Point(area.centre().x(), area.top());
            case DOWN -> new Point(area.centre().x(), area.bottom());
            case LEFT -> new Point(area.left(), area.centre().y());
            case RIGHT -> new Point(area.right(), area.centre().y());
        };
    }
}
