package showrunner.device.rig;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import showrunner.device.Screen;
import showrunner.device.rig.RigPhone.Quirk;

/** Android's shell commands, in the words and with the traps that their sources and bug reports describe. */
final class ShellCommands {
    static final List<String> NAMES = List.of(
            "am cat cmd date dumpsys getprop input logcat pm rm screencap settings sleep uiautomator wm".split(" "));

    private static final Duration LISTENER_START = Duration.ofSeconds(1);

    private final RigPhone phone;
    private final Map<String, String> files = new ConcurrentHashMap<>();

    ShellCommands(RigPhone phone) {
        this.phone = phone;
    }

    /** The output of a command, which may go on for as long as it is listened to. */
    interface Answer {
        void writeTo(OutputStream out) throws IOException, InterruptedException;

        /** The shell's command has written all of it, and has ended. */
        default void passedOn() {}
    }

    Answer run(List<String> words) {
        String line = String.join(" ", words);
        if (words.get(0).equals("screencap")) {
            byte[] png = phone.screenshot();
            return out -> out.write(png);
        }
        if (words.get(0).equals("logcat")) {
            return logcat(words);
        }
        if (line.startsWith("am instrument")) {
            return out -> phone.instrument();
        }
        if (line.equals("uiautomator events")) {
            return new Answer() {
                @Override
                public void writeTo(OutputStream out) throws InterruptedException {
                    phone.toasts().listen(out);
                }

                @Override
                public void passedOn() {
                    phone.toasts().listenerEnded();
                }
            };
        }
        if (words.get(0).equals("sleep")) {
            return sleep(Duration.ofMillis(
                    new BigDecimal(words.get(1)).movePointRight(3).longValue()));
        }
        if (line.startsWith("am start -W") && phone.has(Quirk.START_NEVER_RETURNS)) {
            phone.start();
            return out -> Thread.sleep(Long.MAX_VALUE);
        }
        String text = answer(words, line);
        return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** It lasts until what a phone would do in that time is done, however long this machine takes for it. */
    private Answer sleep(Duration time) {
        phone.touchScreen().slept(time);
        if (phone.api() >= 30 || time.compareTo(RigTouchScreen.LONGEST_GAP) <= 0) {
            return out -> {};
        }
        RigToasts toasts = phone.toasts();
        return time.compareTo(LISTENER_START) >= 0 ? out -> toasts.awaitListener() : out -> toasts.drainListener();
    }

    private String answer(List<String> words, String line) {
        String last = words.get(words.size() - 1);
        return switch (words.get(0)) {
            case "input" -> silent(() -> new Input(phone).run(words.subList(1, words.size())));
            case "dumpsys" ->
                line.equals("dumpsys window InputMethod") ? phone.keyboard().window() : dumpsys(words.get(1));
            case "settings" -> settings(words);
            case "uiautomator" -> dump(last);
            case "cat" -> Objects.requireNonNull(files.get(last), "No such file or directory");
            case "rm" -> silent(() -> files.remove(last));
            case "date" -> Instant.now().getEpochSecond() + "\n";
            case "wm" -> last.equals("size") ? "Physical size: " + phone.naturalSize() + "\n" : "";
            case "getprop" -> property(last) + "\n";
            default -> packages(line.replace("cmd package", "pm"), last);
        };
    }

    private String packages(String line, String last) {
        String app = phone.app();
        boolean known = last.equals("android") || (last.equals(app) && phone.isInstalled());
        String[] words = line.split(" ");
        return switch (words[0] + " " + words[1]) {
            case "pm path" -> known ? "package:/data/app/base.apk\n" : "";
            case "pm list" -> phone.isInstalled() ? "package:" + app + " versionCode:1\n" : "";
            case "pm query-activities", "pm resolve-activity" ->
                known ? "priority=0 preferredOrder=0 isDefault=false\n" + app + "/.Main\n" : "No activity found\n";
            case "pm uninstall" -> silent(phone::uninstall) + "Success\n";
            case "pm clear" -> silent(phone::wipe) + "Success\n";
            case "am force-stop" -> last.equals(app) ? silent(phone::stop) : "";
            case "am start", "am start-activity" -> silent(phone::start) + "Status: ok\n";
            case "cmd connectivity" -> silent(() -> phone.set("airplane_mode_on", last.equals("enable") ? "1" : "0"));
            case "cmd uimode" -> {
                if (words.length > 3) {
                    phone.set("night", last);
                }
                yield "Night mode: " + phone.setting("night") + "\n";
            }
            default -> throw new IllegalArgumentException("Unknown command: " + line);
        };
    }

    private String property(String name) {
        return switch (name) {
            case "ro.build.version.sdk" -> Integer.toString(phone.api());
            case "ro.build.version.release" ->
                Map.of(29, "10", 34, "14", 35, "15").get(phone.api());
            case "ro.product.model" -> "Stand-in";
            case "sys.boot_completed" -> "1";
            default -> "";
        };
    }

    private String settings(List<String> words) {
        if (words.get(1).equals("get")) {
            return phone.setting(words.get(3)) + "\n";
        }
        return silent(() -> phone.set(words.get(3), words.get(1).equals("put") ? words.get(4) : "null"));
    }

    /** A dump that fails exits normally, and writes no file. */
    private String dump(String file) {
        if (phone.has(Quirk.NEVER_IDLE)) {
            return "ERROR: could not get idle state.\n";
        }
        if (phone.isFrozen()) {
            return "ERROR: null root node returned by UiTestAutomationBridge.\n";
        }
        files.put(file, Dump.ofUiAutomator(phone.screen(), phone.api()));
        return "UI hierchary dumped to: " + file + "\n";
    }

    private String dumpsys(String service) {
        String app = phone.app();
        return switch (service) {
            case "window" -> {
                Screen screen = phone.screen();
                String front = screen.app() + "/" + (screen.activity().isEmpty() ? ".Main" : screen.activity());
                yield "  mCurrentFocus=Window{2785a60 u0 " + front + "}\n  mFocusedApp=ActivityRecord{d72327 u0 "
                        + front + " t9}\n";
            }
            case "activity" ->
                phone.isRunning() ? "  *APP* UID 10147 ProcessRecord{5e3 4000:" + app + "/u0a147}\n" : "";
            case "package" -> "    versionName=" + phone.version() + "\n";
            case "input_method" -> phone.keyboard().state();
            case "notification" -> phone.toasts().queue(app, phone.api());
            default -> "";
        };
    }

    private Answer logcat(List<String> words) {
        Logcat log = phone.log();
        if (words.contains("-d")) {
            String lines = log.since(new BigDecimal(words.get(words.indexOf("-T") + 1)));
            return out -> out.write(lines.getBytes(StandardCharsets.UTF_8));
        }
        return log::follow;
    }

    private static String silent(Runnable command) {
        command.run();
        return "";
    }
}
