package showrunner.embedded.android.sandbox;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.robolectric.android.AndroidSdkShadowMatcher;
import org.robolectric.internal.bytecode.ShadowInfo;
import org.robolectric.sandbox.ShadowMatcher;

/** Switches off the shadow methods listed in {@code real-code.txt}. */
final class RealCode implements ShadowMatcher {
    private final ShadowMatcher forApiLevel = new AndroidSdkShadowMatcher(Framework.API_LEVEL);
    private final Set<String> switchedOff = new HashSet<>();

    RealCode() {
        for (List<String> words : WordTable.read(RealCode.class, "real-code.txt")) {
            if (words.size() == 1) {
                switchedOff.add(words.get(0));
            }
            words.stream().skip(1).forEach(method -> switchedOff.add(words.get(0) + "." + method));
        }
    }

    @Override
    public boolean matches(ShadowInfo shadow) {
        return forApiLevel.matches(shadow);
    }

    @Override
    public boolean matches(Method method) {
        String name = method.getDeclaringClass().getName();
        String shadow = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
        return !switchedOff.contains(shadow)
                && !switchedOff.contains(shadow + "." + method.getName())
                && forApiLevel.matches(method);
    }
}
