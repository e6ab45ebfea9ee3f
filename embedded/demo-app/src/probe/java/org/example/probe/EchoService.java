package org.example.probe;

import android.app.IntentService;
import android.content.Intent;

/** Answers with a broadcast, from its own thread. */
public final class EchoService extends IntentService {
    public EchoService() {
        super("echo");
    }

    @Override
    protected void onHandleIntent(Intent intent) {
        sendBroadcast(new Intent("echo"));
    }
}
