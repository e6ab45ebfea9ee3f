package org.example.probe;

import android.graphics.Canvas;
import android.graphics.Color;
import android.hardware.Camera;
import android.opengl.GLSurfaceView;
import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import android.telephony.SmsManager;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.webkit.WebView;
import java.security.KeyStore;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.opengles.GL10;

/** What an app asks of the parts that a phone has and a JVM has not. */
final class Hardware implements SurfaceHolder.Callback, Camera.PreviewCallback {
    private final ProbeActivity app;

    Hardware(ProbeActivity app) {
        this.app = app;
    }

    boolean use(String what) throws Exception {
        switch (what) {
            case "surface":
                SurfaceView surface = new SurfaceView(app);
                surface.getHolder().addCallback(this);
                app.add(surface);
                return true;
            case "opengl":
                openGl();
                return true;
            case "sms":
                app.show(app.getSystemService(SmsManager.class).divideMessage("Hello"));
                return true;
            case "camera":
                Camera camera = Camera.open();
                camera.setOneShotPreviewCallback(this);
                camera.startPreview();
                return true;
            case "web":
                WebView web = new WebView(app);
                web.loadData(
                        "<style>p {}</style><table><tr><td>Hello,</td><td><b>web</b></td></tr></table>",
                        "text/html",
                        "utf-8");
                app.add(web);
                return true;
            case "key":
                encrypt();
                return true;
            case "library":
                try {
                    System.loadLibrary("probe");
                } catch (UnsatisfiedLinkError e) {
                    app.show("fell back");
                }
                return true;
            default:
                return false;
        }
    }

    @Override
    public void onPreviewFrame(byte[] frame, Camera camera) {
        app.show("frame");
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        Canvas canvas = holder.lockCanvas();
        canvas.drawColor(Color.RED);
        holder.unlockCanvasAndPost(canvas);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {}

    private void openGl() {
        GLSurfaceView scene = new GLSurfaceView(app);
        scene.setRenderer(new GLSurfaceView.Renderer() {
            @Override
            public void onSurfaceCreated(GL10 gl, EGLConfig config) {}

            @Override
            public void onSurfaceChanged(GL10 gl, int width, int height) {}

            @Override
            public void onDrawFrame(GL10 gl) {}
        });
        app.add(scene);
        scene.onPause();
        scene.onResume();
        app.show("added");
    }

    private void encrypt() throws Exception {
        KeyGenerator generator = KeyGenerator.getInstance("AES", "AndroidKeyStore");
        generator.init(new KeyGenParameterSpec.Builder("key", KeyProperties.PURPOSE_ENCRYPT).build());
        generator.generateKey();
        KeyStore keys = KeyStore.getInstance("AndroidKeyStore");
        keys.load(null);
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS7Padding");
        cipher.init(Cipher.ENCRYPT_MODE, keys.getKey("key", null));
        app.show(cipher.doFinal(new byte[3]).length + " bytes");
    }
}
