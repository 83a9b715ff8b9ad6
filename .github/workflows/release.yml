name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A package needs the C library that it was built with, so this is built on an older one.
          - os: ubuntu-24.04
            container: rust:1-bookworm
          # This image has WiX 3.
          - os: windows-2025
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      # The container has Rust and Python already.
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - if: runner.os != 'Linux'
        run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: python3 ui/package/build.py
      - name: Install, start and uninstall
        if: runner.os == 'Windows'
        run: |
          $installer = (Get-Item target/packages/*.msi).FullName
          Start-Process msiexec -Wait -ArgumentList '/qn', '/i', $installer
          & "$env:ProgramFiles/Parlor/parlor.exe" --version
          Get-NetFirewallRule -DisplayName Parlor
          Start-Process msiexec -Wait -ArgumentList '/qn', '/x', $installer
          if (Test-Path "$env:ProgramFiles/Parlor/parlor.exe") { throw 'The program was left behind.' }
      - name: Unpack, check and start
        if: runner.os == 'macOS'
        run: |
          ditto -x -k target/packages/*.zip target
          codesign --verify --strict target/Parlor.app
          lipo target/Parlor.app/Contents/MacOS/parlor -verify_arch arm64 x86_64
          target/Parlor.app/Contents/MacOS/parlor --version
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: target/packages/*

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --repo "$GITHUB_REPOSITORY" --title "$GITHUB_REF_NAME" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
