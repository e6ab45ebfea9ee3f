package org.example.soapbox.settings;

import android.os.Bundle;
import org.example.soapbox.R;
import org.example.soapbox.dialogs.ConfirmDialog;
import org.example.soapbox.ui.FormError;
import org.example.soapbox.ui.OnEdit;
import org.example.soapbox.ui.Page;

/** Signs in any user name with the demo password, and logs out again. */
public final class AccountActivity extends Page implements ConfirmDialog.Listener {
    /** It guards nothing: it is published, so that a scenario has a secret to type. */
    private static final String DEMO_PASSWORD = "opera-2468";

    @Override
    protected void build(Bundle state) {
        setContentView(R.layout.account);
        listenTo(R.id.sign_in, R.id.log_out);
        new OnEdit() {
            @Override
            protected void edited() {
                render();
            }
        }.watch(label(R.id.user_name), label(R.id.password));
    }

    @Override
    protected void render() {
        String user = app.preferences.user();
        show(R.id.sign_in_form, user == null);
        show(R.id.membership, user != null);
        label(R.id.member).setText(user == null ? "" : getString(R.string.signed_in_as, user));
        label(R.id.sign_in)
                .setEnabled(!typed(R.id.user_name).isEmpty()
                        && !typed(R.id.password).isEmpty());
    }

    @Override
    protected void onPress(int id) {
        if (id == R.id.log_out) {
            ConfirmDialog.ask(this, R.string.log_out_title, 0, getString(R.string.log_out_message), R.string.log_out);
        } else if (typed(R.id.password).equals(DEMO_PASSWORD)) {
            app.preferences.setUser(typed(R.id.user_name));
            label(R.id.password).setText("");
            label(R.id.error).setText("");
            render();
        } else {
            FormError.show(label(R.id.error), getString(R.string.wrong_password));
        }
    }

    @Override
    public void onConfirmed(int title, long subject) {
        app.preferences.setUser(null);
        render();
    }
}
