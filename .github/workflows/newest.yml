name: Newest dependencies

# The adapters lean on private parts of their clients, and users install newer versions than the lockfile's.
on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 25
    strategy:
      fail-fast: false
      matrix:
        # The newest that conda-forge has, and the oldest that is supported.
        rabbitmq: ["4", "3.13"]
    env:
      ACKORD_RABBITMQ_VERSION: ${{ matrix.rabbitmq }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: latest
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/newest
