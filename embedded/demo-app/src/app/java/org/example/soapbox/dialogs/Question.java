package org.example.soapbox.dialogs;

import android.app.Activity;
import android.app.AlertDialog;
import android.app.DialogFragment;
import android.os.Bundle;
import org.example.soapbox.R;

/** A dialog that is known by its title, and may be about one podcast, episode or bookmark: its subject. */
public abstract class Question extends DialogFragment {
    final void ask(Activity page, int title, long subject, Bundle arguments) {
        // A double tap must not stack two dialogs.
        page.getFragmentManager().executePendingTransactions();
        Question open = (Question) page.getFragmentManager().findFragmentByTag("question");
        if (open != null && open.title() == title) {
            return;
        }
        arguments.putInt("title", title);
        arguments.putLong("subject", subject);
        setArguments(arguments);
        show(page.getFragmentManager(), "question");
    }

    final int title() {
        return getArguments().getInt("title");
    }

    final long subject() {
        return getArguments().getLong("subject");
    }

    final AlertDialog.Builder builder() {
        return new AlertDialog.Builder(getActivity()).setTitle(title()).setNegativeButton(R.string.cancel, null);
    }
}
