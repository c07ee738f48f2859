name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      # Pinned so that a new Clippy lint cannot stop a release.
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/battleship-tools
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'xtask/src/tools.rs') }}
      # Knows the site's address, custom domain and all. A fork that is only tested may have none.
      - id: pages
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v6
      # This builds dist/ too, so what is published is what was tested.
      - run: cargo xtask test
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
