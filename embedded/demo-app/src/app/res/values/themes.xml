<resources>
    <style name="Soapbox" parent="Soapbox.Light" />

    <style name="Soapbox.Light" parent="android:Theme.Material.Light">
        <item name="paper">@color/light_paper</item>
        <item name="card">@color/light_card</item>
        <item name="line">@color/light_line</item>
        <item name="ink">@color/light_ink</item>
        <item name="inkSoft">@color/light_ink_soft</item>
        <item name="brand">@color/light_brand</item>
        <item name="onBrand">@color/light_on_brand</item>
        <item name="brandSoft">@color/light_brand_soft</item>
        <item name="alarm">@color/light_alarm</item>
        <item name="android:windowBackground">@color/light_paper</item>
        <item name="android:colorBackground">@color/light_paper</item>
        <item name="android:colorPrimary">@color/light_paper</item>
        <item name="android:colorAccent">@color/light_brand</item>
        <item name="android:colorControlNormal">@color/light_ink</item>
        <item name="android:statusBarColor">@color/light_paper</item>
        <item name="android:windowLightStatusBar">true</item>
        <item name="android:actionBarStyle">@style/Bar</item>
        <item name="android:actionOverflowMenuStyle">@style/Overflow</item>
        <item name="android:alertDialogTheme">@style/AlertLight</item>
    </style>

    <style name="AlertLight" parent="android:Theme.Material.Light.Dialog.Alert">
        <item name="android:colorAccent">@color/light_brand</item>
        <item name="android:windowBackground">@drawable/dialog</item>
        <item name="android:buttonBarButtonStyle">@style/AlertButton</item>
    </style>

    <style name="Soapbox.Dark" parent="android:Theme.Material">
        <item name="paper">@color/dark_paper</item>
        <item name="card">@color/dark_card</item>
        <item name="line">@color/dark_line</item>
        <item name="ink">@color/dark_ink</item>
        <item name="inkSoft">@color/dark_ink_soft</item>
        <item name="brand">@color/dark_brand</item>
        <item name="onBrand">@color/dark_on_brand</item>
        <item name="brandSoft">@color/dark_brand_soft</item>
        <item name="alarm">@color/dark_alarm</item>
        <item name="android:windowBackground">@color/dark_paper</item>
        <item name="android:colorBackground">@color/dark_paper</item>
        <item name="android:colorPrimary">@color/dark_paper</item>
        <item name="android:colorAccent">@color/dark_brand</item>
        <item name="android:colorControlNormal">@color/dark_ink</item>
        <item name="android:statusBarColor">@color/dark_paper</item>
        <item name="android:windowLightStatusBar">false</item>
        <item name="android:actionBarStyle">@style/Bar</item>
        <item name="android:actionOverflowMenuStyle">@style/Overflow</item>
        <item name="android:alertDialogTheme">@style/AlertDark</item>
    </style>

    <style name="AlertDark" parent="android:Theme.Material.Dialog.Alert">
        <item name="android:colorAccent">@color/dark_brand</item>
        <item name="android:windowBackground">@drawable/dialog</item>
        <item name="android:buttonBarButtonStyle">@style/AlertButton</item>
    </style>

    <style name="Bar" parent="android:Widget.Material.ActionBar.Solid">
        <item name="android:elevation">0dp</item>
        <item name="android:background">?attr/paper</item>
        <item name="android:titleTextStyle">@style/BarTitle</item>
    </style>

    <style name="BarTitle" parent="android:TextAppearance.Material.Widget.ActionBar.Title">
        <item name="android:textSize">22sp</item>
        <item name="android:textStyle">bold</item>
        <item name="android:fontFamily">sans-serif</item>
        <item name="android:textColor">?attr/ink</item>
    </style>

    <style name="Overflow" parent="android:Widget.Material.PopupMenu.Overflow">
        <item name="android:popupBackground">@drawable/popup</item>
    </style>

    <style name="AlertButton" parent="android:Widget.Material.Button.Borderless.Colored">
        <item name="android:minWidth">64dp</item>
        <item name="android:textAllCaps">false</item>
        <item name="android:textSize">15sp</item>
    </style>
</resources>
