package org.example.soapbox.dialogs;

import android.app.Activity;
import android.app.Dialog;
import android.content.DialogInterface;
import android.os.Bundle;

/** Asks before something is thrown away. */
public final class ConfirmDialog extends Question implements DialogInterface.OnClickListener {
    /** The page that asked. */
    public interface Listener {
        void onConfirmed(int title, long subject);
    }

    public static void ask(Activity page, int title, long subject, String message, int button) {
        Bundle arguments = new Bundle();
        arguments.putString("message", message);
        arguments.putInt("button", button);
        new ConfirmDialog().ask(page, title, subject, arguments);
    }

    @Override
    public Dialog onCreateDialog(Bundle state) {
        return builder()
                .setMessage(getArguments().getString("message"))
                .setPositiveButton(getArguments().getInt("button"), this)
                .create();
    }

    @Override
    public void onClick(DialogInterface dialog, int button) {
        ((Listener) getActivity()).onConfirmed(title(), subject());
    }
}
