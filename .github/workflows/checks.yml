# The tests and the linters. `.ci/run` adds the browsers, the emulators and the rebuild of the WebAssembly.
name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - run: npm test
      - run: npm run lint
      - run: pipx install clang-format==21.1.2 && pipx install clang-tidy==21.1.1
      - run: npm run lint:c
