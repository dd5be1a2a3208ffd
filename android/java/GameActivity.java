package app.cubefall;

import android.content.Intent;
import android.content.res.Configuration;
import android.hardware.input.InputManager;
import android.media.AudioManager;
import android.os.Bundle;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.ViewGroup;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.TimeZone;
import quad_native.QuadNative;

/**
 * Adds to the framework's activity what it leaves out. src/platform/android is the other half, and
 * tests/end_to_end/phone.c makes the same calls in the same order.
 */
public class GameActivity extends MainActivity implements SurfaceHolder.Callback {
    private final Controls controls = new Controls();
    private final Exchange exchange = new Exchange(this);
    private QuadSurface surface;
    private boolean inFront;
    private boolean hasSurface;

    private static native void describe(
            byte[] folder, float density, int utcOffsetMinutes, boolean chinese, boolean reducedMotion);

    /** Unless both are true, it returns once the game has saved, read the framework's news and gone to sleep. */
    private static native void keepInStep(boolean inFront, boolean hasSurface);

    /** The framework calls this between two frames, and the game sleeps in it. */
    @Override
    public native void showKeyboard(boolean show);

    private void describeSurroundings() {
        describe(
                Exchange.bytesOf(getFilesDir().getAbsolutePath()),
                getResources().getDisplayMetrics().density,
                TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 60000,
                Locale.getDefault().getLanguage().equals("zh"),
                Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0);
    }

    @Override
    public void onCreate(Bundle savedState) {
        // The framework starts the game inside its own onCreate.
        describeSurroundings();
        super.onCreate(savedState);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);

        ViewGroup layout = (ViewGroup) ((ViewGroup) findViewById(android.R.id.content)).getChildAt(0);
        surface = (QuadSurface) layout.getChildAt(0);
        surface.getHolder().removeCallback(surface);
        surface.getHolder().addCallback(this);
        surface.setOnTouchListener(controls);
        ((InputManager) getSystemService(INPUT_SERVICE)).registerInputDeviceListener(controls, null);
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        describeSurroundings();
    }

    @Override
    protected void onResume() {
        super.onResume();
        describeSurroundings();
        inFront = true;
        keepInStep(inFront, hasSurface);
    }

    @Override
    protected void onPause() {
        super.onPause();
        inFront = false;
        keepInStep(inFront, hasSurface);
    }

    /** The notification shade takes the focus, and leaves the activity in front. */
    @Override
    public void onWindowFocusChanged(boolean hasFocus) {
        super.onWindowFocusChanged(hasFocus);
        if (hasFocus) {
            QuadNative.activityOnResume();
        } else {
            QuadNative.activityOnPause();
        }
    }

    /** The framework cannot start twice in one process. Everything was saved on the pause before this. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        android.os.Process.killProcess(android.os.Process.myPid());
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        surface.surfaceCreated(holder);
    }

    /** One always follows surfaceCreated, and brings the size. */
    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        surface.surfaceChanged(holder, format, width, height);
        hasSurface = true;
        keepInStep(inFront, hasSurface);
    }

    /** Nothing may touch the surface once this returns: the game stops drawing, and then lets go of it. */
    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        hasSurface = false;
        keepInStep(inFront, hasSurface);
        surface.surfaceDestroyed(holder);
        keepInStep(inFront, hasSurface);
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        return controls.onKey(event);
    }

    @Override
    public boolean dispatchGenericMotionEvent(MotionEvent event) {
        return controls.onJoystick(event) || super.dispatchGenericMotionEvent(event);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        exchange.onFileChosen(request, result == RESULT_OK && data != null ? data.getData() : null);
    }

    // The game's thread calls the rest.

    public void keepScreenOn(final boolean on) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                surface.setKeepScreenOn(on);
            }
        });
    }

    public void goBehind() {
        moveTaskToBack(true);
    }

    public void copy(byte[] text) {
        exchange.copy(text);
    }

    public void openTunnel(int descriptor, byte[] host, int port) {
        new Tunnel(descriptor, new String(host, StandardCharsets.UTF_8), port).start();
    }

    public void paste() {
        exchange.paste();
    }

    public void saveFile(byte[] name, byte[] content) {
        exchange.saveFile(name, content);
    }

    public void openFile(int mostBytes) {
        exchange.openFile(mostBytes);
    }
}
