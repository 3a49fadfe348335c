name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: debian:12
      # The discovery tests make network namespaces, which a plain container may not.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  dist:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container: debian:12
    steps:
      # Before the checkout, so that it is a real clone: the archives take their dates from it.
      - run: apt-get update -q && apt-get install -q -y --no-install-recommends git ca-certificates make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && scripts/packages build dist
      - uses: actions/cache@v4
        with:
          path: ~/.cache/glyph-royale
          key: static-libraries-${{ hashFiles('scripts/static-libraries', 'scripts/packaging/sources.sha256') }}
      - run: make -j "$(nproc)" dist
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist/
