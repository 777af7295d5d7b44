name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"
  CARGO_TARGET_DIR: target

jobs:
  linux:
    runs-on: ubuntu-24.04
    # Debian 12, so that the program asks for no newer a glibc than 2.36.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: packaging/archive
      - uses: actions/upload-artifact@v7
        with:
          name: gridloot-linux
          path: archives/*.tar.gz
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: packaging/archive
      - uses: actions/upload-artifact@v7
        with:
          name: gridloot-${{ matrix.system }}
          path: archives/*.zip
          if-no-files-found: error

  # An artifact needs a sign-in and expires, so a tag's archives are attached to a release.
  publish-archives:
    if: github.ref_type == 'tag'
    needs: [linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: gridloot-*
          path: archives
          merge-multiple: true
      - run: |
          notes="The archive for macOS is for Apple silicon only. Before you upgrade, read CHANGELOG.md."
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "$notes"
          gh release upload "$GITHUB_REF_NAME" archives/* --clobber

  # The repository's settings must name GitHub Actions as the source of its Pages, and let tags
  # deploy to the github-pages environment.
  page:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - id: site
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh api "repos/$GITHUB_REPOSITORY/pages" --jq '"address=" + .html_url' >>"$GITHUB_OUTPUT"
      - env:
          ADDRESS: ${{ steps.site.outputs.address }}
        run: web/build "$ADDRESS"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish-page:
    needs: page
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
