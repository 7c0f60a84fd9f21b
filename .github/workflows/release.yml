name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, runner: ubuntu-22.04 } # The oldest system that the package should run on.
          - { platform: windows, runner: windows-latest }
          - { platform: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version

      - if: matrix.platform == 'linux'
        uses: mamba-org/setup-micromamba@v2
      - if: matrix.platform == 'linux'
        run: sudo apt-get update && xargs sudo apt-get install -y < packaging/debian-packages.txt
      - if: matrix.platform == 'windows'
        run: |
          choco install nsis -y
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"

      - run: python packaging/make.py ${{ matrix.platform }}

      - name: Install it and run its self-test
        if: matrix.platform == 'linux'
        run: sudo apt-get install -y ./dist/*.deb && herbscope self-test
      - name: Install it and run its self-test
        if: matrix.platform == 'windows'
        run: |
          Start-Process (Get-Item dist\*-setup.exe) /S -Wait
          & "$env:LOCALAPPDATA\Programs\HerbScope\herbscope.exe" self-test
      - name: Open it and run its self-test
        if: matrix.platform == 'macos'
        run: |
          hdiutil attach dist/*.dmg -mountpoint mounted
          mounted/HerbScope.app/Contents/MacOS/herbscope self-test

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/*
          compression-level: 0

  draft:
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
