<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Row"
    android:layout_height="match_parent">
    <LinearLayout
        android:id="@+id/tabs"
        style="@style/Column"
        android:layout_width="104dp"
        android:layout_height="match_parent"
        android:paddingStart="8dp">
        <TextView
            android:id="@+id/tab_subscriptions"
            style="@style/Tab.Rail"
            android:text="@string/subscriptions"
            android:drawableTop="@drawable/ic_subscriptions" />
        <TextView
            android:id="@+id/tab_queue"
            style="@style/Tab.Rail"
            android:text="@string/queue"
            android:drawableTop="@drawable/ic_queue" />
        <TextView
            android:id="@+id/tab_library"
            style="@style/Tab.Rail"
            android:text="@string/library"
            android:drawableTop="@drawable/ic_library" />
        <TextView
            android:id="@+id/tab_search"
            style="@style/Tab.Rail"
            android:text="@string/search"
            android:drawableTop="@drawable/ic_search" />
    </LinearLayout>
    <LinearLayout
        style="@style/Column"
        android:layout_width="0dp"
        android:layout_height="match_parent"
        android:layout_weight="1">
        <FrameLayout
            android:id="@+id/page"
            android:layout_width="match_parent"
            android:layout_height="0dp"
            android:layout_weight="1" />
        <include layout="@layout/mini_player" />
    </LinearLayout>
</LinearLayout>
