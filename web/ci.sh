#!/usr/bin/env bash
# The web page's part of .ci/run. `needs` lists what is missing and cannot be installed. `current`
# fails if the committed page was not built from today's sources. `lint` installs the other tools,
# and lints it all. `test` holds the committed page to the command in BALAZOS.
set -euo pipefail
cd "$(dirname "$0")"

step() {
    echo "==> $*"
    "$@"
}

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/../target}/page
gecko=$CARGO_TARGET_DIR/gecko
PATH=$PATH:$gecko/bin

wasm=wasm32-unknown-unknown

has() {
    command -v "$@" >/dev/null
}

has_wasm() {
    test -d "$(rustc --print target-libdir --target $wasm)" || rustup target add $wasm 2>/dev/null
}

# By their names in Debian.
missing_browsers() {
    has "${CHROMIUM:-chromium}" chromium-browser google-chrome || echo chromium
    has firefox-esr firefox || test -d /Applications/Firefox.app || echo firefox-esr
    if test "$(uname)" = Linux; then
        has "${WEBKIT_DRIVER:-WebKitWebDriver}" || echo webkit2gtk-driver
        has xvfb-run || echo xvfb
        has xauth || echo xauth
    fi
}

install_tools() {
    local rust=$CARGO_TARGET_DIR/rust missing
    if ! has_wasm; then
        # Where rustup can fetch nothing, conda-forge has a compiler and a library that go together.
        test -d "$rust" || step micromamba create -y -q -p "$rust" -c conda-forge rust=1.96 rust-std-$wasm=1.96
        PATH=$rust/bin:$PATH
    fi
    has "${GECKODRIVER:-geckodriver}" || step micromamba create -y -q -p "$gecko" -c conda-forge geckodriver
    missing=$(missing_browsers)
    if test -n "$missing"; then
        step apt-get update -qq
        step apt-get install -y -qq --no-install-recommends $missing
    fi
}

case ${1:-} in
needs)
    has npm && node -e 'process.exit(+(process.version.localeCompare("v20.19", "en", { numeric: true }) < 0))' ||
        echo "Node.js 20.19 or later, with npm: https://nodejs.org"
    has micromamba || { has rustc && has_wasm >&2; } ||
        echo "Rust's WebAssembly target: rustup target add $wasm"
    has micromamba "${GECKODRIVER:-geckodriver}" ||
        echo "geckodriver: cargo install --locked geckodriver"
    { has apt-get && test "$(id -u)" = 0; } || missing_browsers
    ;;
current)
    step npm ci --no-audit --no-fund
    step npx tsx sources.ts
    ;;
lint)
    install_tools
    step cargo fmt --check --package balazos-web --package balazos-bindgen
    # This also shows that the library builds for a browser, with no features.
    step cargo clippy --locked --no-deps --package balazos-web --target $wasm -- -D warnings
    step cargo clippy --locked --no-deps --package balazos-bindgen -- -D warnings
    step npm run lint
    # The release's archives take their notices from this, which fails on a crate that has none.
    step npx tsx notices.ts "$(rustc --print host-tuple)" >"$CARGO_TARGET_DIR/notices.txt"
    ;;
test)
    step npm test
    ;;
*)
    echo "usage: web/ci.sh needs|current|lint|test" >&2
    exit 2
    ;;
esac
