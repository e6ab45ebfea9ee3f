package org.example.probe;

import android.text.Editable;
import android.text.TextWatcher;
import android.view.Gravity;
import android.view.View;
import android.view.WindowManager;
import android.view.inputmethod.EditorInfo;
import android.widget.Button;
import android.widget.EditText;
import android.widget.FrameLayout;
import android.widget.FrameLayout.LayoutParams;

/** A form with a field and a button at the foot of the screen, where the keyboard comes. */
final class Typing implements TextWatcher, View.OnClickListener {
    private final ProbeActivity app;
    private final StringBuilder lengths = new StringBuilder("lengths");

    Typing(ProbeActivity app) {
        this.app = app;
    }

    boolean use(String what) {
        switch (what) {
            case "panning-form":
                showForm(WindowManager.LayoutParams.SOFT_INPUT_ADJUST_PAN);
                return true;
            case "shrinking-form":
                showForm(WindowManager.LayoutParams.SOFT_INPUT_ADJUST_RESIZE);
                return true;
            default:
                return false;
        }
    }

    private void showForm(int adjustment) {
        app.getWindow().setSoftInputMode(adjustment);
        EditText note = new EditText(app);
        note.setHint("Note");
        note.setSingleLine();
        note.setImeOptions(EditorInfo.IME_ACTION_DONE);
        note.addTextChangedListener(this);
        Button send = new Button(app);
        send.setText("Send");
        send.setOnClickListener(this);
        FrameLayout foot = new FrameLayout(app);
        foot.addView(note, atFoot(200));
        foot.addView(send, atFoot(0));
        app.addContentView(foot, new LayoutParams(LayoutParams.MATCH_PARENT, LayoutParams.MATCH_PARENT));
    }

    private static LayoutParams atFoot(int margin) {
        LayoutParams place = new LayoutParams(LayoutParams.MATCH_PARENT, 100, Gravity.BOTTOM);
        place.bottomMargin = margin;
        return place;
    }

    @Override
    public void onClick(View send) {
        app.show(lengths);
    }

    @Override
    public void beforeTextChanged(CharSequence text, int start, int count, int after) {}

    @Override
    public void onTextChanged(CharSequence text, int start, int before, int count) {}

    @Override
    public void afterTextChanged(Editable text) {
        lengths.append(' ').append(text.length());
    }
}
