package org.example.soapbox.ui;

import android.content.Context;
import android.widget.ImageView;

/** The drawn cover art, by the name that the catalogue gives it. */
public final class Covers {
    private Covers() {}

    public static void show(ImageView view, String name) {
        Context context = view.getContext();
        view.setImageResource(
                context.getResources().getIdentifier("cover_" + name, "drawable", context.getPackageName()));
    }
}
