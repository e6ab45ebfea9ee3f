package showrunner.embedded.android.system;

import android.app.INotificationManager;
import android.app.ITransientNotification;
import android.app.ITransientNotificationCallback;
import android.os.IBinder;
import android.view.View;
import android.view.ViewGroup;
import android.widget.TextView;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.robolectric.util.ReflectionHelpers;

/** The part of the notification service that takes toasts. Of a toast with its own layout, the words are taken. */
public final class Toasts extends INotificationManager.Default {
    private final Consumer<String> shown;

    public Toasts(Consumer<String> shown) {
        this.shown = shown;
    }

    @Override
    public boolean enqueueTextToast(
            String app,
            IBinder token,
            CharSequence text,
            int duration,
            boolean visual,
            int display,
            ITransientNotificationCallback callback) {
        shown.accept(String.valueOf(text));
        return true;
    }

    @Override
    public boolean enqueueToast(
            String app, IBinder token, ITransientNotification toast, int duration, boolean visual, int display) {
        View layout = ReflectionHelpers.getField(toast, "mNextView");
        shown.accept(texts(layout).collect(Collectors.joining(" ")));
        return true;
    }

    private static Stream<CharSequence> texts(@Nullable View view) {
        if (view instanceof ViewGroup group) {
            return IntStream.range(0, group.getChildCount())
                    .mapToObj(group::getChildAt)
                    .flatMap(Toasts::texts);
        }
        return view instanceof TextView text ? Stream.of(text.getText()) : Stream.empty();
    }
}
