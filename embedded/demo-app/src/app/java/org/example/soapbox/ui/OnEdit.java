package org.example.soapbox.ui;

import android.text.Editable;
import android.text.TextWatcher;
import android.widget.TextView;

/** Hears of every change to the text of some fields. */
public abstract class OnEdit implements TextWatcher {
    protected abstract void edited();

    public final void watch(TextView... fields) {
        for (TextView field : fields) {
            field.addTextChangedListener(this);
        }
    }

    @Override
    public final void afterTextChanged(Editable text) {
        edited();
    }

    @Override
    public final void beforeTextChanged(CharSequence text, int start, int count, int after) {}

    @Override
    public final void onTextChanged(CharSequence text, int start, int before, int count) {}
}
