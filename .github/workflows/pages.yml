# Tests every change, and publishes the default branch with GitHub Pages.
name: Pages

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # A new Clippy brings new warnings, which must not stop a deployment unasked.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/tools
      - run: cargo xtask test
      - run: cargo xtask dist
        env:
          SITE_URL: ${{ vars.SITE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
          SOURCE_URL: ${{ vars.SOURCE_URL || format('{0}/{1}', github.server_url, github.repository) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  slow-tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/tools
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb
      - run: cargo xtask test slow

  deploy:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
