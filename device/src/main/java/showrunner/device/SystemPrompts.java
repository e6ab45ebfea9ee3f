package showrunner.device;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Windows that Android puts in front of an app: permission prompts, and dialogs about the device's own troubles. */
public final class SystemPrompts {
    /** In order of preference. Ids are the same in every language, and labels are not. */
    private static final List<String> PERMISSION_ANSWERS = List.of(
            "permission_allow_foreground_only_button",
            "permission_allow_button",
            "permission_allow_all_button",
            "permission_allow_one_time_button",
            "continue_button");

    private static final List<String> TROUBLE_ANSWERS = List.of("aerr_wait", "aerr_close");
    private static final Set<String> SYSTEM = Set.of("android", "com.android.systemui");

    private SystemPrompts() {}

    /**
     * The control that grants the permission or puts the dialog away. Empty for the app's own screens, and for a system
     * dialog that offers a real choice, such as whether to trust a computer: that is never answered unasked.
     */
    public static Optional<Control> answer(Screen screen) {
        if (isPermissionPrompt(screen)) {
            return firstOf(PERMISSION_ANSWERS, Controls.of(screen));
        }
        if (!SYSTEM.contains(owner(screen))) {
            return Optional.empty();
        }
        List<Control> controls = Controls.of(screen);
        return firstOf(TROUBLE_ANSWERS, controls).or(() -> onlyAcknowledgement(controls));
    }

    /** Whether this asks the user for a permission, so that a step such as "deny the permission" can answer instead. */
    public static boolean isPermissionPrompt(Screen screen) {
        String owner = owner(screen);
        return owner.endsWith(".permissioncontroller") || owner.endsWith(".packageinstaller");
    }

    /** "This app was built for an older version of Android" and "Viewing full screen" have one way out. */
    private static Optional<Control> onlyAcknowledgement(List<Control> controls) {
        boolean choice = controls.stream().anyMatch(control -> control.id().equals("button2"));
        return choice ? Optional.empty() : firstOf(List.of("button1", "ok"), controls);
    }

    private static Optional<Control> firstOf(List<String> ids, List<Control> controls) {
        return ids.stream()
                .flatMap(id -> controls.stream().filter(control -> control.id().equals(id)))
                .filter(control -> control.has(Node.Flag.ENABLED))
                .findFirst();
    }

    private static String owner(Screen screen) {
        return screen.windows().isEmpty()
                ? ""
                : screen.windows().get(screen.windows().size() - 1).app();
    }
}
