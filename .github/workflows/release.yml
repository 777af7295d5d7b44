name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Ubuntu, so that the binary asks for an older glibc.
          - { os: ubuntu-22.04, name: linux-x86_64, binary: gridloot }
          - { os: windows-latest, name: windows-x86_64, binary: gridloot.exe }
          - { os: macos-latest, name: macos-arm64, binary: gridloot }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      ARCHIVE: gridloot-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev pkg-config
      - run: cargo +1.95 build --release --locked --features sound
      - name: Gather the files
        run: |
          mkdir -p "$ARCHIVE/completions"
          cp -r "target/release/${{ matrix.binary }}" README.md LICENSE-* docs examples packaging/* assets/art/icon.svg "$ARCHIVE"
          for shell in bash zsh fish powershell; do
            "$ARCHIVE/${{ matrix.binary }}" completions "$shell" > "$ARCHIVE/completions/gridloot.$shell"
          done
      - if: runner.os == 'Windows'
        run: 7z a "$ARCHIVE.zip" "$ARCHIVE"
      - if: runner.os != 'Windows'
        run: tar czf "$ARCHIVE.tar.gz" "$ARCHIVE"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.ARCHIVE }}
          path: ${{ env.ARCHIVE }}.*
