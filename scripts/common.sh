# What the build scripts share. Source it from the top of the repository.
# shellcheck shell=bash

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# need TOOL HOW_TO_INSTALL
need() {
    command -v "$1" >/dev/null || die "$1 is missing. $2"
}

need_rust_target() {
    need cargo "Install Rust from https://rustup.rs"
    [ -d "$(rustc --print target-libdir --target "$1")" ] || die "Rust's $1 target is missing. Install it with: rustup target add $1"
}

# Each step that makes a build smaller is left out where its tool is missing.
go_without() {
    echo "The build is larger than it could be without $1. See docs/platforms.md." >&2
}

# The options for that are unstable, so they are given only to the Rust that they were tried on.
can_build_std() {
    [[ $(rustc --version) == "rustc 1.89."* && -d $(rustc --print sysroot)/lib/rustlib/src ]]
}

# crate_folder NAME TARGET: where cargo keeps that dependency's source.
crate_folder() {
    local manifest
    manifest=$(cargo metadata --locked --format-version 1 --filter-platform "$2" |
        grep -oE "\"manifest_path\":\"[^\"]*[/\\]$1-[0-9][^\"/\\]*[/\\]+Cargo.toml\"" | cut -d '"' -f 4 | sed 's|\\\\|/|g')
    [ -n "$manifest" ] || die "cargo does not know the crate $1"
    dirname "$manifest"
}

# Keeps this machine's folders out of the panic messages in what is shipped. They are items of a TOML list.
anonymous_paths() {
    echo "'--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo','--remap-path-prefix=$(rustc --print sysroot)=rust'"
}

build_folder=${CARGO_TARGET_DIR:-target}
export build_folder
