package app.cubefall;

import android.content.res.Configuration;
import android.media.AudioManager;
import android.os.Bundle;
import android.provider.Settings;
import android.view.KeyEvent;
import java.util.Locale;
import java.util.TimeZone;

/** Adds to the framework's activity what it leaves out. src/platform/android is the other half. */
public class GameActivity extends MainActivity {
    private static native void describe(
            String folder, float density, int utcOffsetMinutes, boolean chinese, boolean reducedMotion);

    private static native void setInFront(boolean inFront);

    private void describeSurroundings() {
        describe(
                getFilesDir().getAbsolutePath(),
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
        setInFront(true);
    }

    @Override
    protected void onPause() {
        super.onPause();
        setInFront(false);
    }

    /** The framework cannot start twice in one process. Everything was saved on the pause before this. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        android.os.Process.killProcess(android.os.Process.myPid());
    }

    /** The framework's view swallows every key. Left unhandled, the volume keys reach the system. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        switch (event.getKeyCode()) {
            case KeyEvent.KEYCODE_VOLUME_UP:
            case KeyEvent.KEYCODE_VOLUME_DOWN:
            case KeyEvent.KEYCODE_VOLUME_MUTE:
                return false;
            default:
                return super.dispatchKeyEvent(event);
        }
    }
}
