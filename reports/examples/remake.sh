#!/bin/sh
# Makes the example reports again, here or in the folder given.
set -eu
here=$(dirname "$0")
out=${1:-$here}

report() {
    name=$1
    shift
    cargo run --quiet --locked --release --manifest-path "$here/../../Cargo.toml" -- "$@" --out "$out/$name"
}

report odds run marines-vs-cultists
report break-even even "5 marine" "? cultist"
report attribute-values value marines-vs-cultists --troop marine
report prices price
report arena-audit value armoury
