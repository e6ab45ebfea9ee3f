package org.example.soapbox.ui;

import android.widget.ImageButton;
import org.example.soapbox.R;

/** The button that offers to play or to pause. */
public final class PlayButton {
    private PlayButton() {}

    public static void show(ImageButton button, boolean playing) {
        button.setImageResource(playing ? R.drawable.ic_pause : R.drawable.ic_play);
        button.setContentDescription(button.getContext().getString(playing ? R.string.pause : R.string.play));
    }
}
