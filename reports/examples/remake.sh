#!/bin/sh
# Makes the example reports again, here or in the folder given. BALAZOS may name a built program.
set -eu
here=$(dirname "$0")
out=${1:-$here}
export BALAZOS_LANG=en

balazos() {
    if [ -n "${BALAZOS:-}" ]; then
        "$BALAZOS" "$@"
    else
        cargo run --quiet --locked --release --manifest-path "$here/../../Cargo.toml" -- "$@"
    fi
}

report() {
    name=$1
    shift
    balazos "$@" --out "$out/$name"
}

report odds run marines-vs-cultists
report break-even even "5 marine" "? cultist"
report attribute-values value marines-vs-cultists --troop marine
report prices price
report arena-audit value armoury
