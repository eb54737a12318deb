#!/usr/bin/env bash
# Installs the checkout with pip, as a user would, and tests the Python module and its types.
#
# Usage: scripts/test-python.sh [ARGUMENTS OF PYTEST]
# Needs cargo, a C compiler and python3 with venv. The first run makes two release builds.
set -euo pipefail
cd "$(dirname "$0")/.."

python3 -m venv target/python
export PATH=$PWD/target/python/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1
pip install --quiet mypy numpy pytest scipy
pip install --quiet --force-reinstall --no-deps .

pytest --quiet -p no:cacheprovider bindings/python/tests "$@"
mypy --strict --cache-dir target/mypy bindings/python/gridtide
# From another folder, since stubtest leaves its cache where it runs.
(cd target && python -m mypy.stubtest gridtide._native)
# That each message of the module is in every language. Nothing here calls Python, so it is not linked.
PYO3_BUILD_EXTENSION_MODULE=1 cargo test --quiet --locked --manifest-path bindings/python/Cargo.toml --target-dir target
