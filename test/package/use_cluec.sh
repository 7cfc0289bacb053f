#!/usr/bin/env bash
# Generates, solves and renders with the given program, in a folder that has nothing else.
set -euo pipefail
cluec=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
"$cluec" generate --size 4x3 --theme market --seed 1 -o puzzle.lp
"$cluec" puzzle.lp | grep 'This is the only solution'
"$cluec" render puzzle.lp -o puzzle.html
grep -q '<script' puzzle.html
