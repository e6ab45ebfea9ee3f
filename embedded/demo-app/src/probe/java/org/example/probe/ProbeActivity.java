package org.example.probe;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;
import android.view.Menu;
import android.view.View;
import android.widget.Button;
import android.widget.EditText;
import android.widget.LinearLayout;
import android.widget.TextView;

/** A field for an order, a button that carries it out, and the result. */
public final class ProbeActivity extends Activity implements View.OnClickListener {
    private LinearLayout page;
    private EditText order;
    private TextView result;
    private Runnable resumed;

    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        order = new EditText(this);
        order.setHint("Order");
        Button go = new Button(this);
        go.setText("Go");
        go.setOnClickListener(this);
        result = new TextView(this);
        result.setId(android.R.id.message);
        result.setText(saved == null ? "new" : "recreated");
        page = new LinearLayout(this);
        page.setOrientation(LinearLayout.VERTICAL);
        page.addView(order);
        page.addView(go);
        page.addView(result);
        setContentView(page);
    }

    @Override
    protected void onResume() {
        super.onResume();
        if (resumed != null) {
            resumed.run();
        }
    }

    @Override
    public boolean onCreateOptionsMenu(Menu menu) {
        menu.add("Export");
        return true;
    }

    @Override
    public void onClick(View button) {
        String[] words = (order.getText() + " ").split(" ", 2);
        try {
            if (!Faults.commit(words[0])
                    && !new Platform(this).use(words[0], words[1].trim())
                    && !new Typing(this).use(words[0])
                    && !new Signals(this).use(words[0])
                    && !new Hardware(this).use(words[0])) {
                show(Bytecode.compute());
            }
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            show("failed");
        }
    }

    @Override
    protected void onActivityResult(int request, int code, Intent data) {
        show(data == null ? "cancelled" : data.getAction());
    }

    @Override
    public void onRequestPermissionsResult(int request, String[] permissions, int[] grants) {
        show(grants[0] == 0 ? "granted" : "denied");
    }

    void show(final Object text) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                result.setText(String.valueOf(text));
            }
        });
    }

    void wheneverResumed(Runnable action) {
        resumed = action;
    }

    void add(View view) {
        page.addView(view, LinearLayout.LayoutParams.MATCH_PARENT, 400);
    }
}
