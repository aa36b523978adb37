### The errors of Room Escape.

room-error-no-game = no room is in play
room-error-no-game-fix = start one with `room new` or `room new maze`
room-error-only-for-maze = this option is only for a maze
room-error-only-for-maze-fix = for example, write `room new maze size=11`
room-error-only-for-levels = this option is only for the levels, not for a map
room-error-only-for-levels-fix = for example, write `room new level=2 at=0,1`
room-error-last-before-first = the last level must be { $level } or higher, because the first level is { $level }
room-error-not-a-cell = { $text } is not a cell
room-error-not-a-cell-fix = write the row and the column as ROW,COL, for example 0,1
room-error-outside = this cell is outside the grid
room-error-outside-fix = give a row from 0 to { $last_row } and a column from 0 to { $last_column }
room-error-start-on-exit = this cell is the exit
room-error-start-on-exit-fix = start on any other cell
room-error-player-there = you stand on this cell, so it must stay floor
room-error-player-there-fix = move away first, or choose another cell
room-error-no-direction = { $word } is not a direction
room-error-no-direction-fix = use up, down, right and left, the compass points, or the letters n, s, e and w
# Only the German shell asks this.
room-error-east-or-west = does `o` mean east or west?
room-error-east-or-west-fix = type `east` or `west`
room-error-output-too-large = the output would be too large, because the original exercise prints the whole grid after each step
room-error-output-too-large-fix = take fewer steps at a time, or use `lang en`
