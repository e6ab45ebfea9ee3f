package showrunner.selftest;

import android.app.Activity;
import android.os.Bundle;
import android.view.GestureDetector;
import android.view.MotionEvent;
import android.view.View;
import android.widget.TextView;
import android.widget.Toast;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** One control for each thing that is tried, and a line that says what reached the app. */
public final class SelfTestActivity extends Activity implements View.OnClickListener, View.OnTouchListener {
    private static final int FREEZE_SECONDS = 12;

    private GestureDetector gestures;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.self_test);
        for (int id : new int[] {R.id.tap, R.id.toast, R.id.crash, R.id.freeze, R.id.bottom}) {
            findViewById(id).setOnClickListener(this);
        }
        gestures = new GestureDetector(this, new GestureDetector.SimpleOnGestureListener() {
            @Override
            public boolean onDoubleTap(MotionEvent event) {
                show("Tapped twice");
                return true;
            }
        });
        findViewById(R.id.twice).setOnTouchListener(this);
    }

    @Override
    public boolean onTouch(View view, MotionEvent event) {
        gestures.onTouchEvent(event);
        return false;
    }

    @Override
    public void onClick(View view) {
        int id = view.getId();
        if (id == R.id.toast) {
            Toast.makeText(this, "A short toast", Toast.LENGTH_SHORT).show();
        } else if (id == R.id.crash) {
            throw new IllegalStateException("The self-test crashes on purpose");
        } else if (id == R.id.freeze) {
            freeze();
        } else {
            show(id == R.id.tap ? "Tapped" : "Tapped the bottom");
        }
    }

    private void show(String status) {
        ((TextView) findViewById(R.id.status)).setText(status);
    }

    private void freeze() {
        try {
            new CountDownLatch(1).await(FREEZE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
