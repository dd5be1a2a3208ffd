<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="200" android:viewportHeight="200">
    <group android:translateX="50" android:translateY="50">
        <path android:pathData="M50,6L85,26L50,46L15,26Z" android:fillColor="#ffcc1f" android:strokeColor="#ffcc1f" android:strokeWidth="6" android:strokeLineJoin="round" />
        <path android:pathData="M10,34L45,54L45,94L10,74Z" android:fillColor="#19d3f0" android:strokeColor="#19d3f0" android:strokeWidth="6" android:strokeLineJoin="round" />
        <path android:pathData="M90,34L55,54L55,94L90,74Z" android:fillColor="#b44df5" android:strokeColor="#b44df5" android:strokeWidth="6" android:strokeLineJoin="round" />
    </group>
</vector>
