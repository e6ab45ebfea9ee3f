package showrunner.embedded.android.sandbox;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import org.robolectric.config.AndroidConfigurer;
import org.robolectric.interceptors.AndroidInterceptors;
import org.robolectric.internal.ShadowProvider;
import org.robolectric.internal.bytecode.ClassInstrumentor;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;
import org.robolectric.internal.bytecode.Interceptor;
import org.robolectric.internal.bytecode.Interceptors;
import org.robolectric.internal.bytecode.Sandbox;
import org.robolectric.internal.bytecode.ShadowProviders;
import org.robolectric.internal.bytecode.ShadowWrangler;
import org.robolectric.internal.bytecode.UrlResourceProvider;
import showrunner.embedded.android.AppThreadGroup;
import showrunner.embedded.android.Inbox;
import showrunner.embedded.android.Parent;
import showrunner.embedded.android.patches.PatchedActivityThread;
import showrunner.embedded.android.time.TimeOfDay;

/** The Android framework, ready to be called. */
public record Framework(ClassLoader classLoader, Path jar) {
    public static final int API_LEVEL = 35;

    public static Framework load() throws IOException, URISyntaxException {
        URL properties = Objects.requireNonNull(Framework.class.getResource("/build.prop"), "no Android jar");
        URL jar = ((JarURLConnection) properties.openConnection()).getJarFileURL();

        var shadows = new ShadowProviders(ServiceLoader.load(ShadowProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList());
        Interceptors interceptors = interceptors();

        var configuration = InstrumentationConfiguration.newBuilder();
        new AndroidConfigurer(shadows).configure(configuration, interceptors);
        configuration.doNotAcquirePackage("showrunner.embedded.protocol.");
        configuration.doNotAcquirePackage(Framework.class.getPackageName() + ".");
        List.of(Parent.class, Inbox.class, AppThreadGroup.class).forEach(configuration::doNotAcquireClass);

        var sandbox = new Sandbox(configuration.build(), new UrlResourceProvider(jar), new ClassInstrumentor());
        var shadowMap = shadows.getBaseShadowMap()
                .newBuilder()
                .addShadowClasses(PatchedActivityThread.class)
                .build();
        sandbox.replaceShadowMap(shadowMap);
        sandbox.configure(new ShadowWrangler(shadowMap, new RealCode(), interceptors, List.of()), interceptors);
        return new Framework(sandbox.getRobolectricClassLoader(), Path.of(jar.toURI()));
    }

    private static Interceptors interceptors() {
        List<Interceptor> all = new ArrayList<>(AndroidInterceptors.all());
        all.removeIf(AndroidInterceptors.SystemTimeInterceptor.class::isInstance);
        all.add(new TimeOfDay());
        return new Interceptors(all);
    }
}
