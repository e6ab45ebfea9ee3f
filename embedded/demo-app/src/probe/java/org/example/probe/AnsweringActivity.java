package org.example.probe;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;

/** Finishes at once, with a result. */
public final class AnsweringActivity extends Activity {
    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        setResult(RESULT_OK, new Intent("answered"));
        finish();
    }
}
