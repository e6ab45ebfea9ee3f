package org.example.soapbox.podcasts;

import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Podcast;
import org.example.soapbox.dialogs.ConfirmDialog;
import org.example.soapbox.dialogs.InputDialog;
import org.example.soapbox.ui.TabbedPage;

/** A screen from which a podcast can be renamed or dropped. */
public abstract class PodcastEditingPage extends TabbedPage implements ConfirmDialog.Listener, InputDialog.Listener {
    final void askToRename(Podcast podcast) {
        InputDialog.ask(this, R.string.rename_title, podcast.id, R.layout.dialog_rename, podcast.title, R.string.save);
    }

    final void askToUnsubscribe(Podcast podcast) {
        String message = getString(R.string.unsubscribe_message, podcast.title);
        ConfirmDialog.ask(this, R.string.unsubscribe_title, podcast.id, message, R.string.unsubscribe);
    }

    @Override
    public void onConfirmed(int title, long podcast) {
        app.podcasts.unsubscribe(podcast);
        toast(R.string.unsubscribed);
        render();
    }

    @Override
    public final String onEntered(int title, long podcast, String name) {
        if (has(Bug.EMPTY_NAME_CRASH) ? Character.isWhitespace(name.charAt(0)) : name.isEmpty()) {
            return getString(R.string.name_missing);
        }
        Podcast namesake = app.podcasts.titled(name);
        if (namesake != null && namesake.id != podcast) {
            return getString(R.string.name_taken);
        }
        if (!has(Bug.RENAME_IGNORED)) {
            app.podcasts.rename(podcast, name);
        }
        toast(R.string.renamed);
        render();
        return null;
    }
}
