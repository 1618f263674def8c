# Packs a release for each system, and builds the site. docs/releasing.md describes them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # A Linux program needs a C library as new as the one that it was built with, so this one is old.
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: packaging/pack
      - uses: actions/upload-artifact@v4
        with:
          name: glidery-${{ runner.os }}
          if-no-files-found: error
          path: |
            target/packages/*.deb
            target/packages/*.dmg
            target/packages/*.exe

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo install --locked trunk
      - run: trunk build --release --locked
      - uses: actions/upload-artifact@v4
        with:
          name: glidery-site
          if-no-files-found: error
          path: dist
