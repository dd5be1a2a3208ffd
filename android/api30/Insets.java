package android.graphics;

// These four classes declare the little of API 30 that the framework's Java uses, so that it
// compiles against an older android.jar. They are never packaged.
public final class Insets {
    public int left, top, right, bottom;
}
