package android.view;

public abstract class Window {
    public static final int FEATURE_NO_TITLE = 1;

    public abstract View getDecorView();

    public native void setFlags(int flags, int mask);

    public final native WindowManager.LayoutParams getAttributes();

    public native void setDecorFitsSystemWindows(boolean fits);
}
