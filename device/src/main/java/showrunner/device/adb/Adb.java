package showrunner.device.adb;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import showrunner.device.DeviceException;
import showrunner.device.adb.AdbRunner.Output;
import showrunner.device.remote.DeviceClock;

/** The line to one device. It rides out a short disconnection, and never does an action twice. */
final class Adb {
    static final Duration COMMAND = Duration.ofSeconds(30);
    static final Duration RECONNECTION = Duration.ofSeconds(20);

    /** How adb's own errors begin, as opposed to those of a command on the device. */
    private static final String OWN_ERROR = "(?m)^(?:adb(?:\\.exe)?: |error: )++(?:failed to get feature set: )?";

    private static final Pattern NOT_SENT = Pattern.compile(OWN_ERROR + "(?:device '.*' not found"
            + "|device offline|device unauthorized|device still|no devices|cannot connect to daemon)");
    private static final Pattern CUT_OFF = Pattern.compile(OWN_ERROR + "(?:closed|protocol fault)");
    private static final int DISCONNECTED = 255;

    private final AdbRunner program;
    private final String serial;
    private final DeviceClock time;
    private final Consumer<String> notes;

    /** Once it has been waited for in vain, the calls that tidy up do not each wait again. */
    private volatile boolean lost;

    Adb(AdbRunner program, String serial, DeviceClock time, Consumer<String> notes) {
        this.program = program;
        this.serial = serial;
        this.time = time;
        this.notes = notes;
    }

    /** One word for the device's shell, whatever the text holds. */
    static String quote(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }

    String serial() {
        return serial;
    }

    /** A command line that changes nothing, so that it can be repeated. Its exit code is the caller's to judge. */
    Output ask(String commandLine) {
        List<String> arguments = List.of("shell", commandLine);
        return attempt(arguments, "", COMMAND, true)
                .or(() -> attempt(arguments, "", COMMAND, true))
                .orElseThrow(() -> hung(commandLine.split(" ", 2)[0], COMMAND));
    }

    /**
     * A script that does something. It goes by standard input, so typed text is in no process list and no log of adb's.
     *
     * @param what the action, for an error message; never the script, which may hold a secret
     */
    Output act(String what, String script, Duration limit) {
        Output output = attempt(List.of("shell", "sh"), "{\n" + script + "\n} </dev/null\n", limit, false)
                .orElseThrow(() -> hung(what, limit));
        if (output.all().contains("INJECT_EVENTS")) {
            throw new DeviceException(serial + " refuses touches from adb. In its developer options, turn on "
                    + "\"USB debugging (Security settings)\", then restart it.");
        }
        return output;
    }

    /** As {@link #act}, for a script that must succeed. */
    Output require(String what, String script) {
        Output output = act(what, script, COMMAND);
        if (output.exit() != 0) {
            throw new DeviceException(serial + " could not " + what + ": " + output.complaint());
        }
        return output;
    }

    /** Empty if the command hung. */
    Optional<Output> attempt(List<String> arguments, String input, Duration limit, boolean repeatable) {
        var full = new ArrayList<>(List.of("-s", serial));
        full.addAll(arguments);
        try {
            Output output = program.run(full, input, limit);
            if (isDisconnection(output)) {
                awaitReturn();
                if (!repeatable && !NOT_SENT.matcher(output.errors()).find()) {
                    throw new DeviceException(
                            serial + " was disconnected in the middle of an action. Check its cable.");
                }
                output = program.run(full, input, limit);
                if (isDisconnection(output)) {
                    throw new DeviceException(serial + " keeps disconnecting. Check its cable.");
                }
            }
            lost = false;
            return Optional.of(output);
        } catch (TimeoutException e) {
            return Optional.empty();
        }
    }

    DeviceException hung(String what, Duration limit) {
        return new DeviceException(serial + " did not answer within " + limit.toSeconds() + " s (" + what
                + "). Run: adb -s " + serial + " reconnect");
    }

    private static boolean isDisconnection(Output output) {
        // Android's own commands exit with 255 too, but they say why.
        return (output.exit() == DISCONNECTED
                        && output.errors().isBlank()
                        && !output.text().contains("rror"))
                || (output.exit() != 0
                        && (NOT_SENT.matcher(output.errors()).find()
                                || CUT_OFF.matcher(output.errors()).find()));
    }

    private void awaitReturn() throws TimeoutException {
        if (!lost) {
            notes.accept(serial + " is gone; waiting up to " + RECONNECTION.toSeconds() + " s for it to come back.");
            for (long end = time.millis() + RECONNECTION.toMillis(); time.millis() < end; ) {
                if (program.run(List.of("-s", serial, "get-state"), "", COMMAND)
                        .text()
                        .strip()
                        .equals("device")) {
                    return;
                }
                time.pause(Duration.ofSeconds(1));
            }
        }
        lost = true;
        throw new DeviceException(
                serial + " was disconnected and did not come back. Check its cable, then see: adb devices");
    }
}
