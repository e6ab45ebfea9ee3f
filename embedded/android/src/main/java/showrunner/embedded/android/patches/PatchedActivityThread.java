package showrunner.embedded.android.patches;

import android.app.ActivityThread;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowActivityThread;

/** Leaves out a report that nobody here reads, and that Robolectric's resource tables cannot always make. */
@Implements(ActivityThread.class)
public class PatchedActivityThread extends ShadowActivityThread {
    @Implementation
    protected void reportSizeConfigurations(ActivityThread.ActivityClientRecord activity) {}
}
