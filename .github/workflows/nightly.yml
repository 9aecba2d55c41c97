name: Nightly

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  newest-three:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    # As root on Debian, the tests install the browsers that they need.
    container:
      image: node:20-bookworm
      options: --init --ipc=host
    steps:
      - uses: actions/checkout@v5
      # The checkout belongs to the runner's user, not to root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: node scripts/upgrade-three.mjs
      # The files of the samples suite are not in the repository.
      - run: npm run test:all -- --except samples
