#!/bin/sh
# Makes the games a folder that any web server can host: protocol/wasm/build.sh DIR
# SPIELZUG may name a program that is built from this checkout already.
set -eu

if [ $# -ne 1 ] || [ "${1#-}" != "$1" ]; then
    echo "usage: $0 DIR" >&2
    exit 2
fi
site=$1
here=$(dirname "$0")
manifest=$here/../../Cargo.toml
builds=${CARGO_TARGET_DIR:-$here/../../target}
target=wasm32-unknown-unknown

if [ ! -e "$site/spielzug.wasm" ] && [ -n "$(ls "$site" 2>/dev/null)" ]; then
    echo "$site holds other files, which could be overwritten; name a new folder" >&2
    exit 1
fi
if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
    echo "Rust lacks the target for WebAssembly; add it with: rustup target add $target" >&2
    exit 1
fi

cargo build --locked --manifest-path "$manifest" --target-dir "$builds" --package spielzug-wasm --target $target --profile wasm
mkdir -p "$site"
cp "$builds/$target/wasm/spielzug_wasm.wasm" "$site/spielzug.wasm"
if [ -n "${SPIELZUG:-}" ]; then
    "$SPIELZUG" pages "$site"
else
    cargo run --locked --manifest-path "$manifest" --target-dir "$builds" -- pages "$site"
fi
# The live view of a contest needs the server.
rm "$site/contest.html"
cp "$here"/page/*.js "$site"
echo "$site holds the site. To try it: python3 -m http.server --directory '$site'"
