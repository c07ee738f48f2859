name: Try the relays

on:
  # GitHub turns a schedule off in forks, and after 60 days without activity in the repository.
  # The Actions tab turns it on again.
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  probe:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      # It fails if any relay does, which is the cue to replace that one in relays.txt.
      - run: cargo xtask relays | tee --append "$GITHUB_STEP_SUMMARY"
        shell: bash
        env:
          # Some relays ask more of a browser than of a script.
          PROBE_ORIGIN: https://${{ github.repository_owner }}.github.io
