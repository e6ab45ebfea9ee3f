package org.example.soapbox.dialogs;

import android.app.Activity;
import android.app.Dialog;
import android.content.DialogInterface;
import android.os.Bundle;

/** Offers a few options, and closes when one is picked. */
public final class ChoiceDialog extends Question implements DialogInterface.OnClickListener {
    /** For options that are actions, of which none is the present one. */
    public static final int NONE = -1;

    /** The page that asked. */
    public interface Listener {
        void onChosen(int title, long subject, int index);
    }

    public static void ask(Activity page, int title, long subject, int options, int present) {
        Bundle arguments = new Bundle();
        arguments.putInt("options", options);
        arguments.putInt("present", present);
        new ChoiceDialog().ask(page, title, subject, arguments);
    }

    @Override
    public Dialog onCreateDialog(Bundle state) {
        int options = getArguments().getInt("options");
        int present = getArguments().getInt("present");
        return present == NONE
                ? builder().setItems(options, this).create()
                : builder().setSingleChoiceItems(options, present, this).create();
    }

    @Override
    public void onClick(DialogInterface dialog, int index) {
        Listener page = (Listener) getActivity();
        dismiss();
        page.onChosen(title(), subject(), index);
    }
}
