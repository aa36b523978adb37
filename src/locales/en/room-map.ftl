### Reading a map from a file. A symbol is one character of the map, such as #.

## How the map was read

# $list is a list of room-map-meaning.
room-map-symbols = The symbols were read as { $list }.
room-map-meaning =
    { $meaning ->
        [wall] { $symbols } = wall
        [floor] { $symbols } = floor
        [hole] { $symbols } = hole
        [start] { $symbols } = start
       *[exit] { $symbols } = exit
    }
# The name of the space character.
room-map-space = space
# $lines is a list of $count line numbers.
room-map-skipped =
    { $count ->
        [1] Line { $lines } is not part of the map.
       *[other] Lines { $lines } are not part of the map.
    }
room-map-first-floor = No start is marked, so it is the first floor cell (`at={ $cell }`).
room-map-last-floor = No exit is marked, so it is the last floor cell (`to={ $cell }`).

## Warnings

room-map-empty-line = this line is empty, and the rows before and after it were read as one map
room-map-no-way-out = there is no way from the start to an exit; if the map was misread, add `wall=`, `at=` or `to=` to `room load`

## Errors

room-map-missing = no map was found
room-map-missing-fix = write one row on each line, with G (start), U (exit), . (floor), # (wall) and O (hole)
room-map-fix-with-symbols = { $fix }; the symbols were read as { $list }
room-map-zero-or-one = it is not clear whether 0 or 1 is the wall
room-map-zero-or-one-fix = type `room load FILE` with `wall=0` or `wall=1`
room-map-interrupted = this line is not a row of a map, but there are rows before and after it
room-map-interrupted-fix = correct the line, or keep only one map in the file
room-map-too-large = the map is too large: a side may have at most { $most } cells
room-map-unknown-symbol = the meaning of the symbol { $symbol } is not clear
room-map-unknown-symbol-fix = correct the symbol, or name the walls as in `room load FILE wall=X`, which makes the other symbols floor
room-map-no-such-wall = the map has none of the symbols { $symbols }
room-map-no-such-wall-fix = after `wall=`, write the symbols exactly as the file has them
# $cell is the number of a cell in its row.
room-map-long-cell = cell { $cell } of this row is not a single symbol
room-map-long-cell-fix = write one character in each cell
room-map-uneven =
    { $count ->
        [one] this row has { $count } cell, but the first row has { $first }
       *[other] this row has { $count } cells, but the first row has { $first }
    }
room-map-uneven-fix = make all the rows equally long
room-map-second-start = this is a second start
room-map-second-start-fix = keep only one start, or choose it with `room load FILE at=ROW,COL`
room-map-no-start = the map has no start
room-map-no-start-fix = mark it in the file, or place it with `room load FILE at=ROW,COL`
room-map-no-exit = the map has no exit
room-map-no-exit-fix = mark it in the file, or place it with `room load FILE to=ROW,COL`
room-map-not-floor = this cell is not floor
room-map-not-floor-fix = choose a floor cell; rows and columns are counted from 0
room-map-exit-on-start = this cell is the start
room-map-exit-on-start-fix = put the exit on any other floor cell
