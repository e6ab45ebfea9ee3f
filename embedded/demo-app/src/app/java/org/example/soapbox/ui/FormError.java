package org.example.soapbox.ui;

import android.widget.TextView;
import android.widget.Toast;

/** The line under a form that says what is wrong with it. */
public final class FormError {
    private FormError() {}

    /** A complaint that is showing already is repeated as a toast, so that the button never seems dead. */
    public static void show(TextView line, String complaint) {
        if (complaint.contentEquals(line.getText())) {
            Toast.makeText(line.getContext(), complaint, Toast.LENGTH_SHORT).show();
        }
        line.setText(complaint);
    }
}
