name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [22, 24]
        include:
          - os: ubuntu-latest
            node: 20
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npm start -- doctor
      - name: A limit, a wait and a resume, through the real host and daemon
        run: npm start -- demo
      - run: npm run typecheck
      # The tests make their stand-in programs with sh.
      - if: runner.os != 'Windows'
        run: npm test
      - if: runner.os == 'Linux'
        run: npm run lint
      - name: The service goes in and out
        if: runner.os != 'Linux'
        shell: bash
        run: |
          node bin/acca.cjs service install
          node bin/acca.cjs doctor
          node bin/acca.cjs service uninstall
