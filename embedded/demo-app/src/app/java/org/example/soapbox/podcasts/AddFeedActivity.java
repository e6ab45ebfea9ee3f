package org.example.soapbox.podcasts;

import android.os.Bundle;
import java.net.URI;
import java.net.URISyntaxException;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.ui.FormError;
import org.example.soapbox.ui.OnEdit;
import org.example.soapbox.ui.Page;

/** The form that subscribes to a podcast by the address of its feed. */
public final class AddFeedActivity extends Page {
    @Override
    protected void build(Bundle state) {
        setContentView(R.layout.add_feed);
        listenTo(R.id.subscribe);
        label(R.id.description).setSaveEnabled(!has(Bug.FEED_FORM_LOST_ON_ROTATION));
        new OnEdit() {
            @Override
            protected void edited() {
                render();
            }
        }.watch(label(R.id.address));
    }

    @Override
    protected void render() {
        label(R.id.subscribe).setEnabled(!typed(R.id.address).isEmpty());
    }

    @Override
    protected void onPress(int id) {
        if (isFinishing()) {
            return;
        }
        String address = typed(R.id.address);
        String host = hostOf(address);
        if (host == null) {
            FormError.show(label(R.id.error), getString(R.string.address_malformed));
            return;
        }
        String name = typed(R.id.name).isEmpty() ? host : typed(R.id.name);
        boolean known = app.podcasts.at(address) != null;
        if ((known || app.podcasts.titled(name) != null) && !has(Bug.DUPLICATE_FEED_CRASH)) {
            FormError.show(label(R.id.error), getString(known ? R.string.address_taken : R.string.name_taken));
            return;
        }
        app.podcasts.add(address, host, name, typed(R.id.description));
        toast(R.string.subscribed_to, name);
        finish();
    }

    /** Null when the text is no web address. The scheme may be left out. */
    private String hostOf(String address) {
        String host;
        try {
            host = new URI(address.contains("://") ? address : "https://" + address).getHost();
        } catch (URISyntaxException e) {
            host = null;
        }
        boolean plausible = host != null && host.contains(".");
        if (!plausible && has(Bug.MALFORMED_ADDRESS_CRASH)) {
            throw new IllegalArgumentException("Expected a URL with a host");
        }
        return plausible ? host : null;
    }
}
