package showrunner.embedded.android.system;

import android.app.AppOpsManager;
import android.app.NotificationManager;
import android.content.Context;
import android.hardware.Camera;
import android.hardware.Sensor;
import android.hardware.SensorManager;
import android.os.PowerManager;
import android.os.Process;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowAlarmManager;
import org.robolectric.shadows.ShadowAppOpsManager;
import org.robolectric.shadows.ShadowCamera;
import org.robolectric.shadows.ShadowMediaPlayer;
import org.robolectric.shadows.ShadowNotificationManager;
import org.robolectric.shadows.ShadowPowerManager;
import org.robolectric.shadows.ShadowSensor;
import org.robolectric.shadows.ShadowSensorManager;
import org.robolectric.shadows.ShadowSettings;

/** What every phone has and apps therefore take for granted. */
public final class Hardware {
    private static final int TRACK_MILLIS = 180_000;
    private static final int[] SENSORS = {
        Sensor.TYPE_ACCELEROMETER,
        Sensor.TYPE_MAGNETIC_FIELD,
        Sensor.TYPE_GYROSCOPE,
        Sensor.TYPE_LIGHT,
        Sensor.TYPE_PROXIMITY
    };

    private Hardware() {}

    @SuppressWarnings("deprecation")
    public static void fit(Context context) {
        ShadowCamera.addCameraInfo(0, new Camera.CameraInfo());
        ShadowMediaPlayer.setMediaInfoProvider(source -> new ShadowMediaPlayer.MediaInfo(TRACK_MILLIS, 0));
        ShadowSensorManager sensors = Shadow.extract(context.getSystemService(SensorManager.class));
        for (int type : SENSORS) {
            sensors.addSensor(ShadowSensor.newInstance(type));
        }
        grantSpecialAccess(context);
    }

    /** These are given in the system's settings, which this device does not have. */
    private static void grantSpecialAccess(Context context) {
        String app = context.getPackageName();
        ShadowAlarmManager.setCanScheduleExactAlarms(true);
        ShadowSettings.setCanDrawOverlays(true);
        Shadow.<ShadowPowerManager>extract(context.getSystemService(PowerManager.class))
                .setIgnoringBatteryOptimizations(app, true);
        Shadow.<ShadowNotificationManager>extract(context.getSystemService(NotificationManager.class))
                .setNotificationPolicyAccessGranted(true);
        Shadow.<ShadowAppOpsManager>extract(context.getSystemService(AppOpsManager.class))
                .setMode(AppOpsManager.OP_MANAGE_EXTERNAL_STORAGE, Process.myUid(), app, AppOpsManager.MODE_ALLOWED);
    }
}
