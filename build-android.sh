#!/usr/bin/env bash
# Writes a signed dist/cubefall.apk for arm64 and x86-64. It needs no NDK; docs/platforms.md has the rest.
set -euo pipefail
cd "$(dirname "$0")"
. scripts/common.sh
[ $# = 0 ] || die "usage: ./build-android.sh"

abis=(aarch64-linux-android:arm64-v8a x86_64-linux-android:x86_64)
keystore=${CUBEFALL_KEYSTORE:-${XDG_CONFIG_HOME:-$HOME/.config}/cubefall/android.keystore}
export CUBEFALL_KEYSTORE_PASSWORD=${CUBEFALL_KEYSTORE_PASSWORD:-cubefall}

find_tools() {
    if [ -n "${ANDROID_HOME:-}" ]; then
        android_jar=$(printf '%s\n' "$ANDROID_HOME"/platforms/android-*/android.jar | sort -V | tail -n 1)
        PATH=$(printf '%s\n' "$ANDROID_HOME"/build-tools/* | sort -V | tail -n 1):$PATH
        [ -f "$android_jar" ] || die "ANDROID_HOME has no platform. Install one with: sdkmanager 'platforms;android-34'"
        need d8 "Install it with: sdkmanager 'build-tools;34.0.0'"
        resources=$android_jar
    else
        tools=${CUBEFALL_ANDROID_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/cubefall/android}
        android_jar=$tools/android.jar
        resources=/usr/share/android-framework-res/framework-res.apk
        [ -f "$tools/dx.jar" ] || die "there is no Android SDK. Set ANDROID_HOME, or on Debian run: android/fetch-tools.sh $tools"
        [ -f $resources ] || die "Android's resources are missing. Install them with: apt-get install android-framework-res"
    fi
    for tool in aapt zipalign apksigner; do
        need $tool "Install the SDK's build tools, or on Debian: apt-get install $tool"
    done
    for tool in javac keytool; do
        need $tool "Install a JDK; on Debian: apt-get install default-jdk-headless"
    done
    for abi in "${abis[@]}"; do
        need_rust_target "${abi%:*}"
    done
    lld=$(rustc --print target-libdir)/../bin/rust-lld
}

build_library() {
    local target=$1 abi=$2 stubs=$work/stubs-$1 library names name
    mkdir -p "$stubs" "$work/apk/lib/$abi"
    for library in $(grep -v '^#' android/system-symbols.txt | cut -d ' ' -f 1 | uniq); do
        names=$(sed -n "s/^$library //p" android/system-symbols.txt)
        {
            echo '#![no_std]'
            for name in $names; do echo "#[no_mangle] pub extern \"C\" fn $name() {}"; done
        } | rustc - --crate-type lib --crate-name stub --target "$target" --cap-lints allow --emit obj -o "$stubs/stub.o"
        "$lld" -flavor gnu -shared -soname "lib$library.so" "$stubs/stub.o" -o "$stubs/lib$library.so"
    done
    rustc android/unwind.rs --edition 2024 --crate-type lib --target "$target" -O -C panic=abort --emit obj -o "$stubs/libunwind.a"

    local options=(--locked --lib --crate-type cdylib --profile small --target "$target")
    if can_build_std; then
        local -x RUSTC_BOOTSTRAP=1
        # With none of its features, it leaves out the reading of backtraces, which a stripped library has no use for.
        options+=('-Zbuild-std=std,panic_abort' -Zbuild-std-features=)
    else
        go_without "Rust 1.89 and its rust-src"
    fi
    cargo rustc "${options[@]}" \
        --config "target.$target.rustflags=[$(anonymous_paths)]" -- \
        -C "linker=$lld" -C linker-flavor=ld.lld -L "$stubs" \
        -C link-arg=--no-undefined -C link-arg=-zmax-page-size=16384 -C link-arg=-soname=libcubefall.so
    cp "$build_folder/$target/small/libcubefall.so" "$work/apk/lib/$abi/"
}

build_dex() {
    local java boot=$android_jar
    java=$(crate_folder miniquad aarch64-linux-android)/java
    mkdir -p "$work/api30" "$work/classes"
    sed 's/TARGET_PACKAGE_NAME/app.cubefall/; s/LIBRARY_NAME/cubefall/' "$java/MainActivity.java" >"$work/MainActivity.java"
    local compile=(javac -nowarn -Xlint:-options -source 8 -target 8)
    if [ -z "${ANDROID_HOME:-}" ]; then
        "${compile[@]}" -bootclasspath "$boot" -d "$work/api30" android/api30/*.java
        boot=$work/api30:$boot
    fi
    "${compile[@]}" -bootclasspath "$boot" -d "$work/classes" "$work/MainActivity.java" "$java/QuadNative.java" android/java/*.java
    if [ -n "${ANDROID_HOME:-}" ]; then
        find "$work/classes" -name '*.class' -exec d8 --release --min-api 26 --lib "$android_jar" --output "$work/apk" {} +
    else
        java -cp "$tools/dx.jar" com.android.dx.command.Main --dex --min-sdk-version=26 --output="$work/apk/classes.dex" "$work/classes"
    fi
}

package() {
    local version major minor patch
    version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
    IFS=. read -r major minor patch <<<"$version"
    cp assets/font/OFL.txt "$work/apk/"
    aapt package -f -0 arsc -I "$resources" -M android/AndroidManifest.xml -S android/res -F "$work/unaligned.apk" \
        --version-name "$version" --version-code $((major * 1000000 + minor * 1000 + patch)) "$work/apk"
    zipalign -f -z 4 "$work/unaligned.apk" "$work/aligned.apk"

    if [ ! -f "$keystore" ]; then
        mkdir -p "$(dirname "$keystore")"
        (umask 077 && keytool -genkeypair -keystore "$keystore" -storepass:env CUBEFALL_KEYSTORE_PASSWORD -alias cubefall \
            -keyalg RSA -keysize 3072 -validity 36500 -dname CN=Cubefall)
        echo "Made the signing key $keystore. Keep it: only the same key can update the app, and so keep its saves."
    fi
    mkdir -p dist
    apksigner sign --ks "$keystore" --ks-pass env:CUBEFALL_KEYSTORE_PASSWORD --v4-signing-enabled false --out dist/cubefall.apk "$work/aligned.apk"
}

find_tools
mkdir -p "$build_folder"
work=$(cd "$build_folder" && pwd)/android
rm -rf "$work"
for abi in "${abis[@]}"; do
    build_library "${abi%:*}" "${abi#*:}"
done
build_dex
package
echo "Wrote dist/cubefall.apk: $(($(wc -c <dist/cubefall.apk))) bytes."
