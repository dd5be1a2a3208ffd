#!/usr/bin/env bash
# Writes the static site to dist/web. With --serve, also serves it on localhost (PORT, or 8000).
set -euo pipefail
cd "$(dirname "$0")"
. scripts/common.sh

case "$*" in
    "") ;;
    --serve) need python3 "--serve uses its web server. Install it from https://www.python.org, or serve dist/web with any other." ;;
    *) die "usage: ./build-web.sh [--serve]" ;;
esac
target=wasm32-unknown-unknown
need_rust_target $target

site=dist/web
wasm=$site/cubefall.wasm

compile() {
    local flags options=(--locked --profile tiny --target "$target" --bin cubefall)
    flags=$(anonymous_paths)
    if can_build_std; then
        local -x RUSTC_BOOTSTRAP=1
        # Not optimize_for_size: its sort breaks ties in another way, and so would change the bot's play.
        options+=('-Zbuild-std=std,panic_abort' -Zbuild-std-features=panic_immediate_abort)
        flags+=",'-Zlocation-detail=none'"
    else
        go_without "Rust 1.89 and its rust-src"
    fi
    cargo build "${options[@]}" --config "target.$target.rustflags=[$flags]"
    rm -rf $site
    mkdir -p $site
    cp "$build_folder/$target/tiny/cubefall.wasm" $wasm
}

optimise() {
    wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-mutable-globals "$@" $wasm -o $wasm
}

compile
if ! command -v wasm-opt >/dev/null || ! command -v node >/dev/null; then
    go_without "Node and binaryen's wasm-opt"
else
    # The lowest kilobyte of memory is the far end of Rust's stack, and so is unused.
    optimise -Oz --low-memory-unused --strip-producers --strip-target-features
    node scripts/order-wasm.js $wasm
    optimise --reorder-functions-by-name --optimize-stack-ir
fi

cp web/*.{html,png,svg,webmanifest} web/{synth,worker}.js assets/font/OFL.txt $site
# The page's scripts become one, since each request costs a phone a round trip. Each needs those before it.
scripts=("$(crate_folder miniquad $target)/js/gl.js" "$(crate_folder sapp-jsutils $target)/js/sapp_jsutils.js")
scripts+=(web/{platform,input,reader,storage,files,socket,assets,synth,speaker,start}.js)
for script in "${scripts[@]}"; do
    cat "$script"
    printf '\n;\n'
done >$site/game.js
if [ -x node_modules/.bin/esbuild ]; then
    # Names at a script's top level, which the page shares, are kept.
    node_modules/.bin/esbuild $site/*.js --minify --outdir=$site --allow-overwrite --log-level=error
else
    go_without "esbuild, which npm ci installs"
fi

wasm_bytes=$(($(wc -c <$wasm)))
unpacker=node_modules/xz-decompress/dist/package/xz-decompress.min.js
if command -v xz >/dev/null && [ -f $unpacker ]; then
    # A fifth smaller than gzip makes it, and no host has to know.
    xz --check=crc32 --lzma2=preset=9e,dict=2MiB,pb=0,lc=4 $wasm
    wasm+=.xz
    # It comes minified, and esbuild would take it for a module.
    cat $unpacker >>$site/game.js
else
    go_without "xz, and xz-decompress, which npm ci installs"
fi

while read -r listed; do
    mkdir -p "$site/assets/$(dirname "$listed")"
    cp -R "assets/$listed" "$site/assets/$listed"
done < <(tr -d '\r' <assets/on-demand.txt)

# The files under a folder of the site that `find` matches, on one line.
names() {
    (cd "$site/$1" && find . -type f "${@:2}" | cut -c 3- | sort | paste -s -d ' ' -)
}
assets=$(names assets)
code=$(names . \( -name '*.js' -o -name '*.wasm*' \) ! -name worker.js)
read -r -a all_files <<<"$(names .)"
build=$(cd $site && cat "${all_files[@]}" | cksum | cut -d ' ' -f 1)
logo=$(tr -d '\r' <assets/art.toml | sed -n '/^logo = /,/^"""/p' | grep -v '"' | paste -s -d ' ' -)
for file in index.html worker.js; do
    sed "s/@BUILD@/$build/g; s/@LOGO@/$logo/; s/@WASM@/${wasm##*/}/; s/@WASM_BYTES@/$wasm_bytes/; s|@ASSETS@|$assets|; s|@CODE@|$code|" \
        $site/$file >$site/$file.new
    mv $site/$file.new $site/$file
done
gzipped=0
for file in "${all_files[@]}"; do
    gzipped=$((gzipped + $(gzip -c <"$site/$file" | wc -c)))
done
echo "Wrote $site: $gzipped bytes gzipped."

if [ "$*" = --serve ]; then
    echo "Play at http://localhost:${PORT:-8000}/"
    exec python3 -m http.server "${PORT:-8000}" --bind 127.0.0.1 --directory $site
fi
