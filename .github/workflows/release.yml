# A tag such as v0.2.0 makes a release with a program for each system, and publishes the web page.
# For the page, set the repository's Pages source to GitHub Actions, and let tags deploy to it.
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

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows, flags: -Ctarget-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-intel }
          # An older system, so that the program runs on more of them.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, name: linux }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      NAME: balazos-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
      - run: cargo +stable install --locked --path . --target "$TARGET" --root installed
      - if: matrix.name != 'macos-intel'
        run: installed/bin/balazos run --battles 10k --no-report
      - run: |
          mv installed/bin "$NAME"
          cp LICENSE-* README.md "$NAME"
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar -czf "dist/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with: { name: "release-${{ matrix.name }}", path: dist }

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update
          rustup default stable
      - working-directory: web
        run: npm ci && npm run build && mkdir site && cp balazos.html site/index.html
      - uses: actions/upload-artifact@v4
        with: { name: release-page, path: web/balazos.html }
      - uses: actions/upload-pages-artifact@v3
        with: { path: web/site }

  release:
    if: github.ref_type == 'tag'
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: release-*, path: dist, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
