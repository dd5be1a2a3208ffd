// Stands in for a phone, so that the APK's x86-64 library can run on a desktop: a fake JNI, an X11
// window as the surface, and a sound device that reports what it hears. The activity's calls come
// from stdin, one a line, and each is echoed when it is done.
#include <X11/Xlib.h>
#include <dlfcn.h>
#include <errno.h>
#include <jni.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 540, HEIGHT = 780, FRAMES = 768 };

static struct JNINativeInterface_ functions;
static struct JNIInvokeInterface_ invocations;
static JNIEnv env = &functions;
static JavaVM vm = &invocations;
static Window window;

static jint attach(JavaVM *unused, void **result, void *arguments) { return *result = &env, JNI_OK; }
static void *same(JNIEnv *unused, void *object) { return object; }
static void *method_named(JNIEnv *unused, jclass class, const char *name) { return strdup(name); }
static jboolean call(JNIEnv *unused, jobject object, const char *name) { return printf("called %s\n", name) > 0; }

// What bionic has and glibc lacks.
int *__errno(void) { return &errno; }
int __android_log_write(int level, const char *tag, const char *text) { return fprintf(stderr, "%s\n", text); }
void *ANativeWindow_fromSurface(void) { return (void *)window; }

static int (*make_sound)(void *stream, void *context, float *samples, int frames);
static void *sound_context;
static int sound_is_open;
int AAudio_createStreamBuilder(void **builder) { return *builder = &make_sound, 0; }
int AAudioStreamBuilder_openStream(void *builder, void **stream) { return *stream = builder, 0; }
void AAudioStreamBuilder_setDataCallback(void *builder, void *callback, void *context) { make_sound = callback, sound_context = context; }
int AAudioStream_requestStart(void) { return sound_is_open = 1, 0; }
int AAudioStream_close(void) { return sound_is_open = 0; }

static int hears_sound(void) {
    static float samples[FRAMES * 2];
    int heard = 0;
    for (int block = 0; block < 60 && sound_is_open; block++) {
        make_sound(NULL, sound_context, samples, FRAMES);
        for (int at = 0; at < FRAMES * 2; at++) heard |= samples[at] > 0.01f;
    }
    return heard;
}

#define NATIVE(name, ...) ((void (*)(JNIEnv *, void *, ##__VA_ARGS__))dlsym(game, "Java_quad_1native_QuadNative_" name))
#define OWN(name, ...) ((void (*)(JNIEnv *, void *, __VA_ARGS__))dlsym(game, "Java_app_cubefall_GameActivity_" name))

int main(int count, char **arguments) {
    setlinebuf(stdout);
    invocations.AttachCurrentThread = attach;
    invocations.GetEnv = (void *)attach;
    functions.NewGlobalRef = functions.GetObjectClass = (void *)same;
    functions.GetStringUTFChars = (void *)same;
    functions.ReleaseStringUTFChars = (void *)same;
    functions.GetMethodID = (void *)method_named;
    functions.CallBooleanMethod = (void *)call;

    Display *display = XOpenDisplay(NULL);
    window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, WIDTH, HEIGHT, 0, 0, 0);
    XMapWindow(display, window);
    XSync(display, False);
    void *game = dlopen(arguments[1], RTLD_NOW);
    if (!game) return fprintf(stderr, "%s\n", dlerror()), 1;

    ((jint (*)(JavaVM *, void *))dlsym(game, "JNI_OnLoad"))(&vm, NULL);
    OWN("describe", char *, float, int, jboolean, jboolean)(&env, NULL, arguments[2], 1.5f, 0, 0, 0);
    NATIVE("activityOnCreate", void *)(&env, NULL, &vm);
    NATIVE("surfaceOnSurfaceCreated", void *)(&env, NULL, &vm);
    NATIVE("surfaceOnSurfaceChanged", void *, int, int)(&env, NULL, &vm, WIDTH, HEIGHT);
    printf("window %lu\n", window);

    char line[80];
    for (int a, x, y; fgets(line, sizeof line, stdin); fputs(line, stdout)) {
        if (sscanf(line, "touch %d %d %d", &a, &x, &y) == 3) {
            NATIVE("surfaceOnTouch", int, int, float, float)(&env, NULL, 0, a, x, y);
        } else if (sscanf(line, "key %d", &a) == 1) {
            NATIVE("surfaceOnKeyDown", int)(&env, NULL, a);
            NATIVE("surfaceOnKeyUp", int)(&env, NULL, a);
        } else if (sscanf(line, "front %d", &a) == 1) {
            (a ? NATIVE("activityOnResume") : NATIVE("activityOnPause"))(&env, NULL);
            OWN("setInFront", jboolean)(&env, NULL, a);
        } else {
            puts(hears_sound() ? "heard sound" : "heard silence");
        }
    }
    _Exit(0);
}
