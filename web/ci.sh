#!/usr/bin/env bash
# The web page's part of .ci/run. `needs` lists what is missing and cannot be installed. `build`
# installs the rest, builds a page and lints it all. `test` holds that page and the committed one
# to the command in BALAZOS.
set -euo pipefail
cd "$(dirname "$0")"

step() {
    echo "==> $*"
    "$@"
}

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/../target}/page
fresh=$CARGO_TARGET_DIR/balazos.html

wasm=wasm32-unknown-unknown

has() {
    command -v "$@" >/dev/null
}

has_wasm() {
    test -d "$(rustc --print target-libdir --target $wasm)" || rustup target add $wasm 2>/dev/null
}

has_chromium() {
    has "${CHROMIUM:-chromium}" chromium-browser google-chrome
}

notices_of() {
    sed -n '/<script id="licences"/,$p' "$1"
}

install_tools() {
    local rust=$CARGO_TARGET_DIR/rust
    if ! has_wasm; then
        # Where rustup can fetch nothing, conda-forge has a compiler and a library that go together.
        test -d "$rust" || step micromamba create -y -q -p "$rust" -c conda-forge rust=1.96 rust-std-$wasm=1.96
        PATH=$rust/bin:$PATH
    fi
    if ! has_chromium; then
        step apt-get update -qq
        step apt-get install -y -qq --no-install-recommends chromium
    fi
    step npm ci --no-audit --no-fund
}

case ${1:-} in
needs)
    has npm && node -e 'process.exit(+(process.version.localeCompare("v20.19", "en", { numeric: true }) < 0))' ||
        echo "Node.js 20.19 or later, with npm: https://nodejs.org"
    has micromamba || { has rustc && has_wasm >&2; } ||
        echo "Rust's WebAssembly target: rustup target add $wasm"
    has_chromium || { has apt-get && test "$(id -u)" = 0; } ||
        echo "Chromium or Chrome: install it, or set CHROMIUM to its path"
    ;;
build)
    install_tools
    step cargo fmt --check --package balazos-web --package balazos-bindgen
    # An optimised engine takes too long to compile, so this one is not. Clippy compiles the page's
    # own crates, since `cargo clippy` would go through all their dependencies again.
    RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=--no-deps__CLIPPY_HACKERY__-Dwarnings \
        step npm run build -- --profile quick --out "$fresh"
    step npm run lint
    # The release's archives take their notices from this, which fails on a crate that has none.
    step npx tsx notices.ts "$(rustc --print host-tuple)" >"$CARGO_TARGET_DIR/notices.txt"
    ;;
test)
    if ! diff <(notices_of balazos.html) <(notices_of "$fresh"); then
        echo "The licence notices in web/balazos.html are out of date: build it again." >&2
        exit 1
    fi
    PAGE=$fresh step npm run test:numbers
    step npm test
    ;;
*)
    echo "usage: web/ci.sh needs|build|test" >&2
    exit 2
    ;;
esac
