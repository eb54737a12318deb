#!/bin/sh
# Draws the lessons' pictures, in English and in Korean, into docs/ or the folder that is given.
# GRIDTIDE names the command to use; without it, this builds one.
# thaw-leap, thaw-shore, escape-levels and flip-chase are plain SVG diagrams, and are edited as text.
set -eu
cd "$(dirname "$0")/.."
docs=${1:-docs}
if [ -z "${GRIDTIDE:-}" ]; then
    cargo build --quiet
    GRIDTIDE=${CARGO_TARGET_DIR:-target}/debug/gridtide
fi
mkdir -p "$docs/pictures" "$docs/ko/pictures"

# draw PICTURE EXAMPLE [FLAG]...   The picture's name starts with its problem's.
draw() {
    picture=$1 example=examples/$2.txt
    shift 2
    set -- explain "${picture%%-*}" "$example" "$@"
    "$GRIDTIDE" "$@" --lang en --out "$docs/pictures/$picture.svg" >/dev/null
    "$GRIDTIDE" "$@" --lang ko --out "$docs/ko/pictures/$picture.svg" >/dev/null
}

draw thaw-start thaw --step 0
draw thaw-wall thaw --step 2
draw thaw-melt-queue thaw --method queues --step 0
draw thaw-swan-stops thaw --method queues --step 1
draw thaw-queue-melts thaw --method queues --step 2
draw thaw-swan-goes-on thaw --method queues --step 3
draw thaw-swans-meet thaw --method queues --step 7
draw thaw-labels thaw --method ponds --step 0
draw thaw-labels-touch thaw --method ponds --step 1
draw thaw-labels-merge thaw --method ponds --step 2

draw escape-race escape --step 6
draw escape-queues escape --method turns --step 0
draw escape-water-first escape --method turns --step 5
draw escape-hedgehog-second escape --method turns --step 6
draw escape-tie escape-tie --method turns --step 3
draw escape-leaving escape-close --method turns --step 1

draw flip-first flip --method forced --step 0
draw flip-leave flip --method forced --step 1
draw flip-last flip --method forced --step 5
draw flip-left-wrong flip-odd --method forced --step 8
draw flip-odd flip-odd
