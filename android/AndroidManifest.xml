<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.cubefall">
    <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="34" />
    <!-- For online play. Nothing connects until the player enters a room. -->
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <!-- This theme leaves notches and the navigation bar to the system, outside the window. -->
    <application
        android:label="Cubefall"
        android:icon="@mipmap/icon"
        android:theme="@android:style/Theme.Black.NoTitleBar.Fullscreen"
        android:extractNativeLibs="true"
        android:isGame="true">
        <activity
            android:name=".GameActivity"
            android:exported="true"
            android:launchMode="singleTask"
            android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|keyboard|keyboardHidden|navigation|locale|layoutDirection|uiMode|fontScale">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
