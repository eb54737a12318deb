# Tests and builds on each system. The binaries and wheels are kept as artifacts; nothing is published.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # The oldest Rust that Cargo.toml allows.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: cargo fmt --all --check
      - run: cargo clippy --workspace --all-targets --locked -- -D warnings
      - run: cargo test --workspace --locked --no-fail-fast
      - run: cargo test --workspace --locked --tests -- --ignored slow_
      - name: Link the C runtime in, so that users need no redistributable
        if: runner.os == 'Windows'
        run: echo 'RUSTFLAGS=-C target-feature=+crt-static' >> "$GITHUB_ENV"
      - run: cargo ${{ runner.os == 'Linux' && 'static' || 'build --release --locked' }}
      - uses: actions/upload-artifact@v4
        with:
          name: binary-${{ runner.os }}-${{ runner.arch }}
          path: |
            target/release/gridtide${{ runner.os == 'Windows' && '.exe' || '' }}
            crates/render/LICENSE-NOTO
          if-no-files-found: error
      - name: Build the wheel and test it
        run: |
          python -m pip wheel --no-deps --wheel-dir target/wheels .
          python -m pip install target/wheels/*.whl pytest scipy
          python -m pytest bindings/python/tests
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ runner.os }}-${{ runner.arch }}
          path: target/wheels/*.whl
          if-no-files-found: error

  install:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: shellcheck scripts/*.sh
      - run: scripts/check-install.sh

  other-processors:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-unknown-linux-musl
      - run: sudo apt-get update && sudo apt-get install -y qemu-user-static
      - run: scripts/platforms.sh aarch64 sse2
