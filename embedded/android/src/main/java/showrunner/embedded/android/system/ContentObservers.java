package showrunner.embedded.android.system;

import android.content.ContentResolver;
import android.content.IContentService;
import android.database.IContentObserver;
import android.net.Uri;
import android.os.RemoteException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** The system's "content" service: it tells cursors and loaders that their data has changed. */
public final class ContentObservers extends IContentService.Default {
    private final List<Watch> watches = new CopyOnWriteArrayList<>();

    @Override
    public void registerContentObserver(Uri uri, boolean descendants, IContentObserver observer, int user, int target) {
        watches.add(new Watch(uri, descendants, observer));
    }

    @Override
    public void unregisterContentObserver(IContentObserver observer) {
        watches.removeIf(watch -> watch.observer == observer);
    }

    @Override
    public void notifyChange(
            Uri[] uris, IContentObserver source, boolean toSource, int flags, int user, int target, String caller)
            throws RemoteException {
        for (Watch watch : watches) {
            Uri[] seen = Arrays.stream(uris).filter(watch::sees).toArray(Uri[]::new);
            boolean own = watch.observer == source;
            if (seen.length > 0 && (toSource || !own)) {
                watch.observer.onChangeEtc(own, seen, flags & ~ContentResolver.NOTIFY_SYNC_TO_NETWORK, user);
            }
        }
    }

    private record Watch(Uri uri, boolean descendants, IContentObserver observer) {
        boolean sees(Uri changed) {
            return isAtOrBelow(uri, changed) || (descendants && isAtOrBelow(changed, uri));
        }

        private static boolean isAtOrBelow(Uri lower, Uri upper) {
            List<String> path = lower.getPathSegments();
            int depth = upper.getPathSegments().size();
            return Objects.equals(lower.getAuthority(), upper.getAuthority())
                    && path.size() >= depth
                    && path.subList(0, depth).equals(upper.getPathSegments());
        }
    }
}
