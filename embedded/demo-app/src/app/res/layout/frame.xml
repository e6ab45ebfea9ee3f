<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:layout_height="match_parent">
    <FrameLayout
        android:id="@+id/page"
        android:layout_width="match_parent"
        android:layout_height="0dp"
        android:layout_weight="1" />
    <include layout="@layout/mini_player" />
    <View android:layout_width="match_parent" android:layout_height="1dp" android:background="?attr/line" />
    <LinearLayout
        android:id="@+id/tabs"
        style="@style/Row"
        android:layout_height="64dp"
        android:paddingHorizontal="4dp"
        android:background="?attr/card">
        <TextView
            android:id="@+id/tab_subscriptions"
            style="@style/Tab"
            android:text="@string/subscriptions"
            android:drawableTop="@drawable/ic_subscriptions" />
        <TextView
            android:id="@+id/tab_queue"
            style="@style/Tab"
            android:text="@string/queue"
            android:drawableTop="@drawable/ic_queue" />
        <TextView
            android:id="@+id/tab_library"
            style="@style/Tab"
            android:text="@string/library"
            android:drawableTop="@drawable/ic_library" />
        <TextView
            android:id="@+id/tab_search"
            style="@style/Tab"
            android:text="@string/search"
            android:drawableTop="@drawable/ic_search" />
    </LinearLayout>
</LinearLayout>
