name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    env:
      CCACHE_DIR: /var/cache/ccache
      CCACHE_MAXSIZE: 2G
    steps:
      # Without git the checkout is no repository, and the linter takes its files from git.
      - name: Install git
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates git zstd
          git config --global --add safe.directory "$GITHUB_WORKSPACE"

      - uses: actions/checkout@v4

      # Debian 12 has neither ruff nor Triton, so the scripts take both from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none

      - uses: actions/cache@v4
        with:
          path: ${{ env.CCACHE_DIR }}
          key: ccache-${{ github.sha }}
          restore-keys: ccache-

      - run: .ci/run
