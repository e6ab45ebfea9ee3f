package showrunner.embedded.android.app;

import java.lang.reflect.InaccessibleObjectException;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Tells a failure of the device from a crash of the app. In doubt it is the device's: a false bug costs more. */
final class Blame {
    /** The JVM's words for a null that came from a system service, whose interfaces are named IThis and IThat. */
    private static final Pattern NULL_FROM_SYSTEM = Pattern.compile(
            "because (the return value of )?\"(com\\.)?android\\.(?!support)[\\w.]+\\.(I[A-Z][a-z]\\w+|\\w+Manager(Global)?)\\."
                    + "(?!findFragment|findPreference|getActiveNetwork|getLastKnownLocation|getPrimaryClip)"
                    + "|Cannot invoke \"(com\\.)?android\\.(?!support)[\\w.]+\\.I[A-Z][a-z]\\w+\\."
                    + "|\\.get(SystemService|DefaultAdapter)\\([\\w.]*\\)\" is null|non-null type android\\.[\\w.]+Manager$");

    /** Framework classes that lean on native code or on a service, where a null or a refusal is likely ours. */
    private static final Pattern NEAR_THE_SYSTEM = Pattern.compile(
            "android\\.(bluetooth|hardware|media|nfc|opengl|renderscript|security|speech|telephony|webkit)\\..*"
                    + "|android\\.app\\.(ActivityThread|LoadedApk|SystemServiceRegistry).*|android\\.view\\.Surface.*");

    private static final Pattern MISSING_PLATFORM_PART =
            Pattern.compile("AndroidKeyStore|AndroidCAStore|AndroidOpenSSL");

    private static final Pattern PLAY_SERVICES = Pattern.compile("com\\.google\\.(android\\.gms|firebase)\\..*");

    /** Classes that a phone may have and this device not. Any other that is missing is missing from the APK. */
    private static final Pattern PLATFORM_CLASS = Pattern.compile(
            "(android|dalvik|javax?|libcore|sun|com\\.(android|google)|org\\.(apache|json|xml\\w*))\\..*");

    private Blame() {}

    /** Whether the app's own copy of Google's client libraries met a null, as it does with no services to talk to. */
    static boolean isInPlayServices(Throwable thrown) {
        List<Throwable> causes = Traces.causes(thrown);
        Throwable root = causes.get(causes.size() - 1);
        return root instanceof NullPointerException
                && Stream.of(root.getStackTrace())
                        .filter(frame ->
                                Traces.isOfAnApp(frame) && !frame.getClassName().startsWith("android"))
                        .limit(1)
                        .anyMatch(frame ->
                                PLAY_SERVICES.matcher(frame.getClassName()).matches());
    }

    /** What the device lacked, or empty if a phone would have crashed too. */
    static Optional<String> onDevice(Throwable thrown) {
        List<Throwable> causes = Traces.causes(thrown);
        for (Throwable cause : causes) {
            if (cause instanceof UnsatisfiedLinkError) {
                return Optional.of("it calls native code (" + cause.getMessage() + ")");
            }
        }
        Throwable root = causes.get(causes.size() - 1);
        if (root instanceof StackOverflowError
                || String.valueOf(root.getMessage()).contains("Java heap space")) {
            return Optional.empty();
        }
        boolean device = causes.stream().anyMatch(Blame::isPlatformDifference) || isThrownByDevice(root);
        return device
                ? Optional.of("it needs something that this device lacks (" + describe(root) + ")")
                : Optional.empty();
    }

    private static boolean isPlatformDifference(Throwable cause) {
        String message = String.valueOf(cause.getMessage());
        if (cause instanceof ExceptionInInitializerError) {
            return cause.getCause() == null;
        }
        return cause instanceof LinkageError
                || cause instanceof VirtualMachineError
                || cause instanceof NoSuchAlgorithmException
                || cause instanceof NoSuchProviderException
                || cause instanceof InaccessibleObjectException
                || (cause instanceof ClassCastException && message.contains("org.robolectric."))
                || message.startsWith("Software rendering doesn't support")
                || (cause instanceof GeneralSecurityException
                        && MISSING_PLATFORM_PART.matcher(message).find())
                || (cause instanceof PatternSyntaxException syntax && isAboutDialect(syntax))
                || (cause instanceof NullPointerException
                        && NULL_FROM_SYSTEM.matcher(message).find());
    }

    /** Both dialects refuse unbalanced brackets and dangling operators, as in a search for "(" or "*". */
    private static boolean isAboutDialect(PatternSyntaxException refusal) {
        return List.of("Unclosed", "Unmatched", "Dangling", "Unexpected internal", "Unescaped trailing").stream()
                .noneMatch(refusal.getDescription()::startsWith);
    }

    private static boolean isThrownByDevice(Throwable root) {
        if (root instanceof ClassNotFoundException) {
            return PLATFORM_CLASS.matcher(String.valueOf(root.getMessage())).matches();
        }
        for (StackTraceElement frame : root.getStackTrace()) {
            String type = frame.getClassName();
            if (type.startsWith("java.")
                    || type.startsWith("jdk.")
                    || type.startsWith("sun.")
                    || type.startsWith("com.google.common.base.")) {
                continue;
            }
            if (type.startsWith("org.robolectric.")) {
                return !isFaithful(root, type);
            }
            if ((root instanceof NullPointerException || root instanceof UnsupportedOperationException)
                    && NEAR_THE_SYSTEM.matcher(type).matches()) {
                return true;
            }
            return type.startsWith("showrunner.embedded.android.") && !type.startsWith(AppClassLoader.HOOKS);
        }
        return false;
    }

    /** Whether a shadow that stands in for native code threw what that code throws. */
    private static boolean isFaithful(Throwable root, String shadow) {
        return root.getClass().getName().startsWith("android.")
                || shadow.contains("SQLite")
                || shadow.contains("CursorWindow");
    }

    private static String describe(Throwable root) {
        String where = Traces.frames(root.getStackTrace()).stream()
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
        String what = root.toString().lines().findFirst().orElse("");
        return what.substring(0, Math.min(what.length(), 300)) + where;
    }
}
