<manifest
    xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.example.soapbox"
    android:versionCode="24"
    android:versionName="2.4.0">
    <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="34" />
    <application
        android:name=".SoapboxApp"
        android:label="@string/app_name"
        android:icon="@drawable/cover_backstage"
        android:theme="@style/Soapbox"
        android:allowBackup="false">
        <activity android:name=".podcasts.SubscriptionsActivity" android:exported="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
        <activity android:name=".podcasts.PodcastActivity" android:label="@string/podcast" />
        <activity android:name=".podcasts.EpisodeActivity" android:label="@string/episode" />
        <activity android:name=".podcasts.AddFeedActivity" android:label="@string/add_podcast" />
        <activity android:name=".podcasts.SearchActivity" android:label="@string/search" />
        <activity android:name=".listening.QueueActivity" android:label="@string/queue" />
        <activity android:name=".listening.PlayerActivity" android:label="@string/player" />
        <activity android:name=".listening.BookmarksActivity" android:label="@string/bookmarks" />
        <activity android:name=".listening.NewBookmarkActivity" android:label="@string/new_bookmark" />
        <activity android:name=".library.LibraryActivity" android:label="@string/library" />
        <activity android:name=".library.DownloadsActivity" android:label="@string/downloads" />
        <activity android:name=".library.FavoritesActivity" android:label="@string/favorites" />
        <activity android:name=".library.HistoryActivity" android:label="@string/history" />
        <activity android:name=".library.StatisticsActivity" android:label="@string/statistics" />
        <activity android:name=".library.BonusActivity" android:label="@string/bonus" />
        <activity android:name=".settings.SettingsActivity" android:label="@string/settings" />
        <activity android:name=".settings.AccountActivity" android:label="@string/account" />
        <activity android:name=".settings.AboutActivity" android:label="@string/about" />
    </application>
</manifest>
