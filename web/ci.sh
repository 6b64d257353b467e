#!/usr/bin/env bash
# The web page's part of .ci/run. `build` installs what is missing, builds a page and lints it all.
# `test` holds that page and the committed one to the command in BALAZOS.
set -euo pipefail
cd "$(dirname "$0")"

step() {
    echo "==> $*"
    "$@"
}

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/../target}/page
fresh=$CARGO_TARGET_DIR/balazos.html

install_tools() {
    local wasm=wasm32-unknown-unknown rust=$CARGO_TARGET_DIR/rust
    if ! test -d "$(rustc --print target-libdir --target $wasm)" && ! rustup target add $wasm; then
        # Where rustup can fetch nothing, conda-forge has a compiler and a library that go together.
        test -d "$rust" || step micromamba create -y -q -p "$rust" -c conda-forge rust=1.96 rust-std-$wasm=1.96
        PATH=$rust/bin:$PATH
    fi
    if ! command -v "${CHROMIUM:-chromium}" chromium-browser google-chrome >/dev/null; then
        step apt-get update -qq
        step apt-get install -y -qq --no-install-recommends chromium
    fi
    step npm ci --no-audit --no-fund
}

case ${1:-} in
build)
    install_tools
    step cargo fmt --check --package balazos-web --package balazos-bindgen
    # An optimised engine takes too long to compile, so this one is not. Clippy compiles the page's
    # own crates, since `cargo clippy` would go through all their dependencies again.
    RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=--no-deps__CLIPPY_HACKERY__-Dwarnings \
        step npm run build -- --profile quick --out "$fresh"
    step npm run lint
    ;;
test)
    PAGE=$fresh step npm run test:numbers
    step npm test
    ;;
*)
    echo "usage: web/ci.sh build|test" >&2
    exit 2
    ;;
esac
