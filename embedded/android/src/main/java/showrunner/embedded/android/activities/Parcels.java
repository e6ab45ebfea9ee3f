package showrunner.embedded.android.activities;

import android.content.Intent;
import android.os.Parcel;

/** Intents cross a process boundary on a phone, so the receiver gets copies, and what cannot be written is a crash. */
final class Parcels {
    private Parcels() {}

    static Intent carry(Intent intent) {
        Parcel parcel = Parcel.obtain();
        intent.writeToParcel(parcel, 0);
        parcel.setDataPosition(0);
        return Intent.CREATOR.createFromParcel(parcel);
    }
}
