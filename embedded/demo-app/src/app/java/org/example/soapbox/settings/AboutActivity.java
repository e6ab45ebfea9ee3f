package org.example.soapbox.settings;

import android.os.Bundle;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.ui.Page;

/** What the app is, and its version. */
public final class AboutActivity extends Page {
    @Override
    protected void build(Bundle state) {
        setContentView(R.layout.about);
        String version = has(Bug.NULL_VERSION) ? null : getString(R.string.version_name);
        label(R.id.version).setText(getString(R.string.version, version));
    }
}
