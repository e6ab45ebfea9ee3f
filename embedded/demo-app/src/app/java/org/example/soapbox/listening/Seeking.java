package org.example.soapbox.listening;

import android.widget.SeekBar;
import org.example.soapbox.playback.Playback;

/** Moves playback to where the slider is let go. */
final class Seeking implements SeekBar.OnSeekBarChangeListener {
    private final Playback playback;
    private boolean dragging;

    Seeking(Playback playback) {
        this.playback = playback;
    }

    @Override
    public void onStartTrackingTouch(SeekBar slider) {
        dragging = true;
    }

    /** A keyboard or a screen reader moves the slider with no touch. */
    @Override
    public void onProgressChanged(SeekBar slider, int minute, boolean byUser) {
        if (byUser && !dragging) {
            playback.seek(minute);
        }
    }

    @Override
    public void onStopTrackingTouch(SeekBar slider) {
        dragging = false;
        playback.seek(slider.getProgress());
    }
}
