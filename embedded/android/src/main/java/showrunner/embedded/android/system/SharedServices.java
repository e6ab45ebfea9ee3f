package showrunner.embedded.android.system;

import android.app.SystemServiceRegistry;
import android.content.Context;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import org.robolectric.util.ReflectionHelpers;

/** Android makes a service's manager anew for each context. Some shadows keep their state in it, and so need just one. */
public final class SharedServices {
    private static final Map<String, Object> FETCHERS =
            ReflectionHelpers.getStaticField(SystemServiceRegistry.class, "SYSTEM_SERVICE_FETCHERS");
    private static final Map<String, Object> ORIGINALS = new HashMap<>(FETCHERS);

    private SharedServices() {}

    /** Robolectric can reset only the registry that Android made. */
    public static void forget() {
        FETCHERS.putAll(ORIGINALS);
    }

    /** The context's manager, which every context hands out from now on. */
    static Object share(Context context, String service) {
        Object manager = context.getSystemService(service);
        ClassLoader framework = SystemServiceRegistry.class.getClassLoader();
        Class<?> fetcher =
                ReflectionHelpers.loadClass(framework, SystemServiceRegistry.class.getName() + "$ServiceFetcher");
        FETCHERS.put(
                service,
                Proxy.newProxyInstance(
                        framework,
                        new Class<?>[] {fetcher},
                        (self, method, arguments) -> method.getName().equals("getService") ? manager : false));
        return manager;
    }
}
