# A tag such as v0.2.0 becomes a release with a ready program for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest Linux on offer, so that the program needs no newer glibc than a laptop has.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          # Windows does not come with the C runtime that Rust would otherwise look for.
          - { os: windows-latest, name: windows-x86_64, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      ARCHIVE: gamemaster-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 build --release --locked --bin gamemaster
      - name: Play against it
        run: |
          target/release/gamemaster serve --data "$RUNNER_TEMP/games.db" &
          trap 'kill $!' EXIT
          target/release/gamemaster smoke http://127.0.0.1:8080
      - name: Pack it
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "$ARCHIVE.zip" LICENSE ./target/release/gamemaster.exe
          else
            tar czf "$ARCHIVE.tar.gz" LICENSE -C target/release gamemaster
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ env.ARCHIVE }}.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" gamemaster-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
