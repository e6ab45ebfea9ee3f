<manifest
    xmlns:android="http://schemas.android.com/apk/res/android"
    package="showrunner.selftest"
    android:versionCode="1"
    android:versionName="1.0">
    <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="34" />
    <application
        android:allowBackup="false"
        android:label="Showrunner self-test"
        android:theme="@android:style/Theme.Material.Light.NoActionBar">
        <!-- With adjustNothing, the keyboard lies over the button at the bottom. -->
        <activity
            android:name=".SelfTestActivity"
            android:exported="true"
            android:windowSoftInputMode="adjustNothing|stateHidden">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
