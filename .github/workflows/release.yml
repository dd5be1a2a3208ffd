# A tag such as v1.2.3 builds every download, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

env:
  # Where the site is hosted, for the links that the other builds make.
  CUBEFALL_SITE: ${{ vars.CUBEFALL_SITE }}
  # The server of online play that the builds use unless the player names another. It may be empty.
  CUBEFALL_SERVER: ${{ vars.CUBEFALL_SERVER }}
  # The Rust that .ci/run tests with.
  RUSTUP_TOOLCHAIN: 1.89.0

defaults:
  run:
    shell: bash

jobs:
  desktop:
    # Each has the site beside it, to serve when it hosts.
    needs: web
    strategy:
      matrix:
        include:
          # The container's glibc is older than the runner's, so that the program runs on more systems.
          - { runner: ubuntu-24.04, container: "rust:1.89.0-bookworm", name: linux-x86_64, program: cubefall }
          - { runner: windows-latest, name: windows-x86_64, program: cubefall.exe }
          - { runner: macos-latest, name: macos-arm64, program: cubefall }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --locked --release --features server
      - name: Check that it plays a kept replay to its hash
        run: target/release/${{ matrix.program }} run tests/fixtures/v1/replays/marathon.cubefall
      - name: Check that it needs no runtime installed
        if: runner.os == 'Windows'
        run: if grep -ai 'vcruntime[0-9_]*\.dll' -o target/release/cubefall.exe; then exit 1; fi
      - uses: actions/download-artifact@v4
        with: { name: web }
      - name: Pack
        run: |
          mkdir -p cubefall/web
          if [ "$RUNNER_OS" = Windows ]; then 7z x cubefall-web.zip -ocubefall/web; else unzip -q cubefall-web.zip -d cubefall/web; fi
          rm cubefall-web.zip
          cp target/release/${{ matrix.program }} LICENSE assets/font/OFL.txt assets/licences.txt cubefall
          if [ "$RUNNER_OS" = Windows ]; then
            7z a cubefall-${{ matrix.name }}.zip cubefall
          else
            tar czf cubefall-${{ matrix.name }}.tar.gz cubefall
          fi
      - uses: actions/upload-artifact@v4
        with: { name: "${{ matrix.name }}", path: "cubefall-*" }

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown --component rust-src
      - run: sudo apt-get update && sudo apt-get install -y binaryen && npm ci
      - run: ./build-web.sh && cd dist/web && zip -r ../../cubefall-web.zip .
      - uses: actions/upload-artifact@v4
        with: { name: web, path: cubefall-web.zip }

  android:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-linux-android,x86_64-linux-android --component rust-src
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          CUBEFALL_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          CUBEFALL_KEYSTORE: ${{ runner.temp }}/android.keystore
        run: |
          base64 --decode <<<"${KEYSTORE_BASE64:?an APK under a new key could not update the last one}" >"$CUBEFALL_KEYSTORE"
          ./build-android.sh
      - uses: actions/upload-artifact@v4
        with: { name: android, path: dist/cubefall.apk }

  publish:
    needs: [desktop, web, android]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: downloads, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
