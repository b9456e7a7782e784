# Pushing a tag such as v1.2.0 makes the downloads, each on its own system, and drafts a release that holds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, launcher: Paravent.cmd }
          - { os: macos-15, launcher: Paravent.command }
          - { os: macos-15-intel, launcher: Paravent.command }
          - { os: ubuntu-latest, launcher: paravent }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      # The archive takes the Node that makes it.
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm run package
      - name: Unpack it, serve, and simulate a fight
        working-directory: release
        env:
          LAUNCHER: ./paravent/${{ matrix.launcher }}
        run: |
          if [ "$RUNNER_OS" = Windows ]; then unzip -q ./*.zip; else tar xzf ./*.tar.gz; fi
          "$LAUNCHER" simulate paravent/app/examples/lyonesse/fight.yaml --runs 20 --workers 2
          "$LAUNCHER" serve --json --data data > served.json &
          server=$!
          curl -fsS --retry 30 --retry-delay 1 --retry-connrefused http://127.0.0.1:7777/health
          sleep 1
          token=$(jq -j '.link | split("/") | last' served.json)
          curl -fsS -X POST -H "Authorization: Bearer $token" http://127.0.0.1:7777/api/host/quit
          wait "$server"
          "$LAUNCHER" backup --data data
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: release/paravent-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          sha256sum paravent-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --verify-tag paravent-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
