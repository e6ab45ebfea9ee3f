package org.example.soapbox.dialogs;

import android.app.Activity;
import android.app.AlertDialog;
import android.app.Dialog;
import android.content.DialogInterface;
import android.os.Bundle;
import android.view.LayoutInflater;
import android.view.View;
import android.widget.EditText;
import android.widget.TextView;
import org.example.soapbox.R;
import org.example.soapbox.ui.FormError;

/** Asks for one value, and stays open while the page objects to it. */
public final class InputDialog extends Question implements View.OnClickListener {
    /** The page that asked. */
    public interface Listener {
        /** Takes the text and returns null, or says what is wrong with it. */
        String onEntered(int title, long subject, String text);
    }

    /** The layout holds the field and a label with the id error. */
    public static void ask(Activity page, int title, long subject, int layout, String value, int button) {
        Bundle arguments = new Bundle();
        arguments.putInt("layout", layout);
        arguments.putString("value", value);
        arguments.putInt("button", button);
        new InputDialog().ask(page, title, subject, arguments);
    }

    @Override
    public Dialog onCreateDialog(Bundle state) {
        AlertDialog.Builder builder = builder();
        View form =
                LayoutInflater.from(builder.getContext()).inflate(getArguments().getInt("layout"), null);
        form.<EditText>findViewWithTag("field").setText(getArguments().getString("value"));
        return builder.setView(form)
                .setPositiveButton(getArguments().getInt("button"), null)
                .create();
    }

    /** A listener given to the builder could not keep the dialog open. */
    @Override
    public void onStart() {
        super.onStart();
        ((AlertDialog) getDialog()).getButton(DialogInterface.BUTTON_POSITIVE).setOnClickListener(this);
    }

    @Override
    public void onClick(View button) {
        if (getDialog() == null) {
            return;
        }
        EditText field = button.getRootView().findViewWithTag("field");
        String objection = ((Listener) getActivity())
                .onEntered(title(), subject(), field.getText().toString().trim());
        if (objection == null) {
            dismiss();
        } else {
            FormError.show(getDialog().<TextView>findViewById(R.id.error), objection);
        }
    }
}
