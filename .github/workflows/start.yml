# Starts the kit on Windows and macOS as a teacher would, and opens Inicio. It has not yet run.
name: Start on Windows and macOS

on:
  workflow_dispatch:
  pull_request:

permissions:
  contents: read

jobs:
  start:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Set up, start the server, and run a lesson
        run: python run.py test -n 0 tests/launch/test_command.py
