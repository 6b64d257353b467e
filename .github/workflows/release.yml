# A tag such as v0.3.0 makes a release with a program for each system, and publishes the web page.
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
          # The container has glibc 2.28, so that the program runs on older systems too.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, name: linux, container: quay.io/pypa/manylinux_2_28_x86_64 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      NAME: balazos-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          rustup default stable
      - run: cargo install --locked --path . --target "$TARGET" --root installed
      - if: matrix.name != 'macos-intel'
        run: installed/bin/balazos run --battles 10k --no-report
      - run: |
          mv installed/bin "$NAME"
          cp LICENSE-* README.md "$NAME"
          node web/notices.ts "$TARGET" > "$NAME/NOTICES.txt"
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar -czf "dist/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v7
        with: { name: "release-${{ matrix.name }}", path: dist }

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update
          rustup default stable
      - working-directory: web
        run: npm ci && npm run build && mkdir site && cp balazos.html site/index.html
      - uses: actions/upload-artifact@v7
        with: { name: release-page, path: web/balazos.html }
      - uses: actions/upload-pages-artifact@v5
        with: { path: web/site }

  release:
    if: github.ref_type == 'tag'
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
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
        uses: actions/deploy-pages@v5
