#!/bin/sh
# Makes the Windows archive, and tests it under Wine: `scripts/wine.sh path/to/node.exe`, after `npm run build`.
# Take Node 22, since Node 24 aborts under Wine 8.
set -eu
PARAVENT_WINDOWS_NODE=$(realpath "${1:?Give the path of node.exe}")
scratch=$(mktemp -d)
export PARAVENT_WINDOWS_NODE WINEPREFIX="$scratch/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'wineserver -k || true; rm -rf "$scratch"' EXIT
cd "$(dirname "$0")/.."

HOME=$scratch winecfg -v win10
npx vitest run tests/download/archive.test.ts
