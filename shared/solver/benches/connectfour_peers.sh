#!/bin/sh
# Compares the CPU time of `gamemaster solve connectfour` with that of Pascal Pons's solver
# (github.com/PascalPons/connect4) and of BitBully (PyPI), each on one thread and with no book.
# Needs GNU time. A line of FILE is a position and its score, which all three must give.
set -eu

if [ $# -ne 4 ]; then
    echo "usage: $0 PATH_TO_GAMEMASTER PATH_TO_C4SOLVER PYTHON_WITH_BITBULLY FILE" >&2
    exit 2
fi
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cut -d ' ' -f 1 "$4" >"$work/positions"
cut -d ' ' -f 2 "$4" >"$work/scores"

# measure NAME COMMAND...: the last word of each line that it prints is a score.
measure() {
    name=$1
    shift
    env time --append --output "$work/times" --format "$name %U %S" "$@" <"$work/positions" >"$work/out"
    awk '$NF != "score" { print $NF + 0 }' "$work/out" | diff - "$work/scores"
}

measure gamemaster "$1" solve connectfour --no-book --threads 1 --positions -
measure Pons "$2"
measure BitBully "$3" -c '
import sys, bitbully
solver = bitbully.BitBully()
solver.reset_book()
for line in sys.stdin:
    print(solver.mtdf(bitbully.Board([int(column) - 1 for column in line.strip()])))'
awk 'NR == 1 { ours = $2 + $3 } { printf "%-10s %7.1f s %6.2f\n", $1, $2 + $3, ours / ($2 + $3) }' "$work/times"
