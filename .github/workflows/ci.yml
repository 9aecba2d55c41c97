name: CI

on:
  push:
    branches: ['**']
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # As root on Debian, the tests install the browsers that they need.
    container:
      image: node:20-bookworm
      options: --init --ipc=host
    steps:
      - uses: actions/checkout@v5
      # The checkout belongs to the runner's user, not to root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
