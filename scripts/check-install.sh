#!/usr/bin/env bash
# Installs the last commit in each way that works, and tries each result once its sources are gone.
#
# Usage: scripts/check-install.sh
# Needs git, cargo and python3 with venv. It makes four release builds.
set -euo pipefail
cd "$(dirname "$0")/.."

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/install
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
clone=$work/sources/gridtide-check-$$
git clone --quiet . "$clone"
cd "$clone"
git checkout --quiet -B checked

install_from_git() {
    cargo install --locked --git "file://$PWD" --root "$work/git" gridtide
    # Cargo keeps copies of the sources, in folders named after the URL's end.
    rm -rf "${CARGO_HOME:-$HOME/.cargo}"/git/{checkouts,db}/"${PWD##*/}"-*
}

install_from_crates() {
    local unpacked=$work/sources/crates archive crate patches=()
    mkdir "$unpacked"
    rm -rf "$CARGO_TARGET_DIR/package"
    cargo package --workspace --exclude gridtide-wasm --locked --no-verify
    for archive in "$CARGO_TARGET_DIR"/package/*.crate; do
        # With fresh dates, or Cargo would take what an earlier run built for up to date.
        tar -xzmf "$archive" -C "$unpacked"
    done
    # The parts are in no registry, so the unpacked ones stand in for published ones.
    for crate in "$unpacked"/gridtide-[a-z]*; do
        local name=${crate##*/}
        patches+=(--config "patch.crates-io.${name%-*}.path='$crate'")
    done
    cargo install "${patches[@]}" --locked --path "$unpacked"/gridtide-[0-9]* --root "$work/crates"
}

install_from_wheel() {
    python3 -m venv "$work/wheel"
    local pip=("$work/wheel/bin/pip" --quiet --disable-pip-version-check)
    "${pip[@]}" wheel --no-deps --wheel-dir "$work/sources/wheels" "git+file://$PWD"
    "${pip[@]}" install "$work"/sources/wheels/*.whl
}

check_library_alone() {
    cargo check --locked --lib --no-default-features
    local parts
    parts=$(cargo tree --locked --no-default-features --edges normal --depth 1 --prefix none | cut -d' ' -f1 | xargs)
    test "$parts" = "gridtide gridtide-engine gridtide-problems gridtide-read"
}

try() {
    local gridtide=$work/$1/bin/gridtide status=0
    mkdir "$work/$1/trial"
    cd "$work/$1/trial"
    printf '1 5\nLXXXL\n' >lake.txt
    echo 'input(); print(0)' >zero.py

    test "$("$gridtide" solve thaw lake.txt)" = 2
    "$gridtide" explain thaw lake.txt --out lake.html
    grep -q '<script' lake.html
    "$gridtide" test thaw zero.py >report.txt || status=$?
    test $status = 1
    grep -q '^wrong-answer' report.txt
    "$gridtide" export flip package --format kattis
    test -s package/problem.yaml
    echo "$1: works"
}

set -E
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
install_from_git
install_from_crates
install_from_wheel
check_library_alone
cd "$work"
rm -rf sources
for way in git crates wheel; do
    try $way
done
test "$("$work/wheel/bin/python" -c 'import gridtide; print(gridtide.solve("thaw", "LXXXL"))')" = 2
echo "module: works"
