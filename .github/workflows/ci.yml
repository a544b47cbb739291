name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.10", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: python tools/check.py

  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An app needs the glibc that it was built on, and Debian 12's is older than the runner's.
          - system: ubuntu-latest
            container: python:3.13-bookworm
          - system: windows-latest
          - system: macos-latest
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: runner.os == 'Linux'
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends xvfb xauth
          xvfb-run -a python3 tools/build_app.py
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os != 'Linux'
        run: python tools/build_app.py
      - uses: actions/upload-artifact@v6
        with:
          name: app-${{ runner.os }}
          path: dist/card-table-*
          if-no-files-found: error
          retention-days: 7

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [check, app]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: app-*
          merge-multiple: true
      - name: Check that the tag is the apps' version
        run: |
          for system in linux windows macos; do
            if ! ls "card-table-${TAG#v}-$system-"*; then
              echo "The tag must be v and the version in cardgui/__init__.py." >&2
              exit 1
            fi
          done
      - name: Attach the apps
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if gh release view "$TAG" >/dev/null 2>&1; then
            gh release upload "$TAG" card-table-* --clobber
          else
            gh release create "$TAG" card-table-* --verify-tag --generate-notes
          fi
