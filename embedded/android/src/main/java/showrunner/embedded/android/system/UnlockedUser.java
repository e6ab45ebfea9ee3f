package showrunner.embedded.android.system;

import android.os.IUserManager;

/** The system's "user" service, for a user who has unlocked the phone and with it the app's storage. */
public final class UnlockedUser extends IUserManager.Default {
    @Override
    public boolean isUserUnlockingOrUnlocked(int user) {
        return true;
    }

    @Override
    public boolean isUserUnlocked(int user) {
        return true;
    }
}
