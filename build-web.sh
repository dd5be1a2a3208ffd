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

cargo build --locked --profile tiny --target $target --bin cubefall --config "target.$target.rustflags=['$(anonymous_paths)']"
site=dist/web
rm -rf $site
mkdir -p $site
cp web/* assets/font/OFL.txt "$(crate_folder miniquad $target)/js/gl.js" "$(crate_folder sapp-jsutils $target)/js/sapp_jsutils.js" $site

# Indentation and whole-line comments are a quarter of the scripts' weight.
for file in "$site"/*.js; do
    sed -E 's/^[[:space:]]+//; /^\/\//d; /^\/\*.*\*\/$/d; /^$/d' "$file" >"$file.new" && mv "$file.new" "$file"
done

wasm=$build_folder/$target/tiny/cubefall.wasm
# The lowest kilobyte of memory is the far end of Rust's stack, and so is unused.
features=(--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-mutable-globals)
if ! { command -v wasm-opt >/dev/null && wasm-opt -Oz --converge --low-memory-unused "${features[@]}" "$wasm" -o $site/cubefall.wasm; }; then
    echo "wasm-opt is missing or too old, so the game is a little larger. It comes with binaryen: https://github.com/WebAssembly/binaryen" >&2
    cp "$wasm" $site/cubefall.wasm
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
code=$(names . \( -name '*.js' -o -name '*.wasm' \) ! -name worker.js)
read -r -a all_files <<<"$(names .)"
build=$(cd $site && cat "${all_files[@]}" | cksum | cut -d ' ' -f 1)
for file in index.html worker.js; do
    sed "s/@BUILD@/$build/g; s/@WASM_BYTES@/$(($(wc -c <$site/cubefall.wasm)))/; s|@ASSETS@|$assets|; s|@CODE@|$code|" \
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
