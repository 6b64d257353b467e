#!/usr/bin/env bash
# The web page's part of .ci/run, which gives it the command in BALAZOS. It installs what is missing.
set -euo pipefail
cd "$(dirname "$0")"

step() {
    echo "==> $*"
    "$@"
}

wasm=wasm32-unknown-unknown
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/../target}/page

if ! test -d "$(rustc --print target-libdir --target $wasm)" && ! rustup target add $wasm; then
    # Where rustup can fetch nothing, conda-forge has a compiler and a library that go together.
    rust=$CARGO_TARGET_DIR/rust
    test -d "$rust" || step micromamba create -y -q -p "$rust" -c conda-forge rust=1.96 rust-std-$wasm=1.96
    PATH=$rust/bin:$PATH
fi
if ! command -v "${CHROMIUM:-chromium}" chromium-browser google-chrome >/dev/null; then
    step apt-get update -qq
    step apt-get install -y -qq --no-install-recommends chromium
fi
step npm ci --no-audit --no-fund

step cargo fmt --check --package balazos-web --package balazos-bindgen
# An optimised engine takes too long to compile, so this one is not. Clippy compiles the page's own
# crates, since `cargo clippy` would go through all their dependencies again.
fresh=$CARGO_TARGET_DIR/balazos.html
RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=--no-deps__CLIPPY_HACKERY__-Dwarnings \
    step npm run build -- --profile quick --out "$fresh"
step npm run lint

PAGE=$fresh step npm run test:numbers
step npm test
