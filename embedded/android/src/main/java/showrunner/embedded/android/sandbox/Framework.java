package showrunner.embedded.android.sandbox;

import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import org.robolectric.config.AndroidConfigurer;
import org.robolectric.interceptors.AndroidInterceptors;
import org.robolectric.internal.ShadowProvider;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;
import org.robolectric.internal.bytecode.Interceptor;
import org.robolectric.internal.bytecode.Interceptors;
import org.robolectric.internal.bytecode.Sandbox;
import org.robolectric.internal.bytecode.ShadowProviders;
import org.robolectric.internal.bytecode.ShadowWrangler;
import org.robolectric.util.PerfStatsCollector;
import showrunner.embedded.android.patches.PatchedActivityThread;
import showrunner.embedded.android.patches.PatchedCamera;
import showrunner.embedded.android.patches.PatchedDecorView;
import showrunner.embedded.android.patches.PatchedGlSurfaceView;
import showrunner.embedded.android.patches.PatchedInputMethods;
import showrunner.embedded.android.patches.PatchedMagnifier;
import showrunner.embedded.android.patches.PatchedSurfaceView;
import showrunner.embedded.android.patches.PatchedTheme;
import showrunner.embedded.android.patches.PatchedWallpapers;
import showrunner.embedded.android.patches.PatchedWebView;
import showrunner.embedded.android.time.TimeOfDay;

/** The Android framework, ready to be called. */
public record Framework(ClassLoader classLoader, Path jar) {
    public static final int API_LEVEL = 35;

    private static final Class<?>[] PATCHES = {
        PatchedActivityThread.class,
        PatchedInputMethods.class,
        PatchedMagnifier.class,
        PatchedCamera.class,
        PatchedDecorView.class,
        PatchedSurfaceView.class,
        PatchedGlSurfaceView.class,
        PatchedTheme.class,
        PatchedWallpapers.class,
        PatchedWebView.class
    };

    /** @param shared the classes that both sides of the sandbox must see as the same */
    public static Framework load(List<Class<?>> shared) throws IOException, URISyntaxException {
        URL properties = Objects.requireNonNull(Framework.class.getResource("/build.prop"), "no Android jar");
        URL jar = ((JarURLConnection) properties.openConnection()).getJarFileURL();

        PerfStatsCollector.getInstance().setEnabled(false);
        // The build unpacks them there. Left in their jar, they would be unpacked again at each start.
        System.setProperty(
                "robolectric.nativeruntime.fontdir", Path.of(jar.toURI()).resolveSibling("fonts") + File.separator);
        List<ShadowProvider> providers = ServiceLoader.load(ShadowProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
        var shadows = new ShadowProviders(providers);
        Interceptors interceptors = interceptors();

        var configuration = InstrumentationConfiguration.newBuilder();
        new AndroidConfigurer(shadows).configure(configuration, interceptors);
        configuration.doNotAcquirePackage("showrunner.embedded.protocol.");
        configuration.doNotAcquirePackage(Framework.class.getPackageName() + ".");
        shared.forEach(configuration::doNotAcquireClass);

        var shadowMap = shadows.getBaseShadowMap()
                .newBuilder()
                .addShadowClasses(PATCHES)
                .build();
        var realCode = new RealCode();
        Set<String> shadowed = realCode.stillShadowed(providers, PATCHES);
        var classes = new DirectCalls(jar, name -> shadowed.contains(RealCode.dotted(name)));
        Path prepared = Path.of(System.getProperty(NativeLoader.PREPARED), "classes");
        var sandbox = new Sandbox(new FrameworkLoader(configuration.build(), classes, prepared));
        sandbox.replaceShadowMap(shadowMap);
        sandbox.configure(new ShadowWrangler(shadowMap, realCode, interceptors, List.of()), interceptors);
        return new Framework(sandbox.getRobolectricClassLoader(), Path.of(jar.toURI()));
    }

    private static Interceptors interceptors() {
        List<Interceptor> all = new ArrayList<>(AndroidInterceptors.all());
        all.removeIf(AndroidInterceptors.SystemTimeInterceptor.class::isInstance);
        all.add(new TimeOfDay());
        return new Interceptors(all);
    }
}
