package showrunner.apk;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** Finds the jar or folder that a class comes from. Inside Maven, the JVM's own class path does not say. */
final class ClassPath {
    private ClassPath() {}

    static Path of(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new ApkBuildException("Could not locate " + type.getName(), e);
        }
    }

    static Path ofAndroid() {
        try {
            // An annotation, which loads without Robolectric's own classes.
            return of(Class.forName("android.annotation.TargetApi", false, ClassPath.class.getClassLoader()));
        } catch (ClassNotFoundException e) {
            throw new ApkBuildException("The Android framework's jar is not on the class path", e);
        }
    }
}
