#!/bin/sh
# A compiler in `run=` calls this in place of the linker. GNU ld makes its output executable with
# chmod, which does nothing in the sandbox. So the output is first made as an empty executable file.
output=a.out previous=
for argument; do
    [ "$previous" = -o ] && output=$argument
    previous=$argument
done
rm -f -- "$output" && cp -- "$0" "$output" && : >"$output"
exec ld "$@"
