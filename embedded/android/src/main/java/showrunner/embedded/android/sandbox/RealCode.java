package showrunner.embedded.android.sandbox;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.robolectric.android.AndroidSdkShadowMatcher;
import org.robolectric.internal.ShadowProvider;
import org.robolectric.internal.bytecode.ShadowInfo;
import org.robolectric.internal.bytecode.ShadowMap;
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

    /** The {@link #dotted} names of the classes that keep a shadow of any method. */
    Set<String> stillShadowed(List<ShadowProvider> providers, Class<?>... patches) {
        Set<String> names = new HashSet<>();
        for (ShadowProvider provider : providers) {
            provider.getShadowPickerMap().keySet().forEach(name -> names.add(dotted(name)));
            provider.getShadows().stream()
                    .filter(shadow -> !switchedOff.contains(simple(shadow.getValue())))
                    .forEach(shadow -> names.add(dotted(shadow.getKey())));
        }
        for (Class<?> patch : patches) {
            names.add(dotted(ShadowMap.obtainShadowInfo(patch).shadowedClassName));
        }
        return names;
    }

    /** Robolectric spells the names of inner classes in two ways, and class files in a third. */
    static String dotted(String className) {
        return className.replace('/', '.').replace('$', '.');
    }

    private static String simple(String name) {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }

    @Override
    public boolean matches(ShadowInfo shadow) {
        return forApiLevel.matches(shadow);
    }

    @Override
    public boolean matches(Method method) {
        String shadow = simple(method.getDeclaringClass().getName());
        return !switchedOff.contains(shadow)
                && !switchedOff.contains(shadow + "." + method.getName())
                && forApiLevel.matches(method);
    }
}
