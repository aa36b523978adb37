### The replies of Room Escape.

## The room

room-level-heading = <b>Level { $level } of { $last }</b>, { $height }×{ $width }
room-heading = <b>Map</b>, { $height }×{ $width }
# It follows a heading when only a part of a large map is drawn.
room-part = (rows { $top }–{ $bottom }, columns { $left }–{ $right })
room-none-yet = There is no room yet. `room new` starts level 0.
# G and U are the symbols of the player and of the exit.
room-how-to-move = Take G to U with `move n`, `move s`, `move e` and `move w`.
# A warning.
room-no-exit-left = the map has no exit now; add one with `room set ROW,COL exit`

## Moves

room-after-move = After `move { $steps }`:
room-walls-hit =
    { $count ->
        [1] A wall stops you.
       *[other] A wall stops you { $count } times.
    }
room-level-done = You found the exit of level { $level }.
room-steps-not-taken =
    { $count ->
        [one] { $count } step was not taken.
       *[other] { $count } steps were not taken.
    }
room-won = <good>You win:</good> you are out! Try `room new maze` next.
room-lost = <bad>You lose</bad>. Go on with `undo` or `room new`.
room-lost-off-grid = <bad>You lose</bad>: you stepped off the grid. Go on with `undo` or `room new`.
room-lost-in-hole = <bad>You lose</bad>: you fell into a hole. Go on with `undo` or `room new`.

## Searches. A search expands a cell when it looks at the neighbours of that cell.

# The name of the search, and what two symbols on the map mean.
room-search-heading =
    <b>{ $search ->
        [bfs] Breadth-first search
        [astar] A* search
       *[dfs] Depth-first search
    }</b>  <second>+</second> expanded  <key>→</key> path
room-expanded-so-far =
    { $count ->
        [one] { $count } cell is expanded.
       *[other] { $count } cells are expanded.
    }
room-column-search = Search
room-column-steps = Steps
# The number of cells that were expanded.
room-column-expanded = Expanded
room-column-path = Path
# It stands in the column Path.
room-no-path = no way out
# $step is a letter such as n, and $arrow is its arrow.
room-hint =
    { $count ->
        [one] Try `move { $step }` ({ $arrow }). The exit is { $count } step away.
       *[other] Try `move { $step }` ({ $arrow }). The exit is { $count } steps away.
    }
room-no-way-out = There is no way out from here.
