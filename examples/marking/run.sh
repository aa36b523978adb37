#!/bin/sh
# Sets a Texthopsen lab in DIR, runs every solution on every case, and marks what they print.
# Usage: run.sh DIR      LUDOTECA names the program, if it is not on the PATH.
# Students' code can do anything that you can: run it in a spare account or a container.
set -eu
ludoteca=${LUDOTECA:-ludoteca}
solutions=$(cd "$(dirname "$0")/solutions" && pwd)
lab=${1:?usage: run.sh DIR}

"$ludoteca" --seed 1 lab hop "$lab" cases=4
for case in "$lab"/[0-9]*/; do
    mkdir "${case}outputs"
    for solution in "$solutions"/*.py; do
        # Two seconds and one megabyte each. A crash is part of the output.
        (cd "$case" && timeout 2 python3 "$solution" </dev/null 2>&1 | head -c 1000000) \
            >"${case}outputs/$(basename "$solution" .py).txt"
    done
    echo
    "$ludoteca" mark hop "${case}outputs" "case=$case" "report=${case}marks.csv"
done
