### Judging students' Room Escape programs. G is the player and U is the exit.
### A place such as [0,1] is a row and a column, counted from 0.

## The checks of `test room`. Each says what a right program does.

room-marking-check-grid = Draws the grid
room-marking-check-moves = Moves the player
room-marking-check-levels = Goes through the levels
room-marking-check-north-wall = Ends the game at the north wall
room-marking-check-south-wall = Ends the game at the south wall
room-marking-check-east-wall = Ends the game at the east wall
room-marking-check-west-wall = Ends the game at the west wall
room-marking-check-start-off-exit = Never starts on the exit
room-marking-check-random-start = Starts at a random place

## The names of the slips, for the list of the commonest slips of a class.

room-marking-slip-no-grid = No grid is printed
room-marking-slip-no-typed-moves = The transcript has no moves
room-marking-slip-wrong-grid = The grid is drawn wrongly
room-marking-slip-wrong-size = A room is too small
room-marking-slip-skips-level = A level is skipped
room-marking-slip-starts-on-exit = The player can start on the exit
room-marking-slip-fixed-start = The start is not random
room-marking-slip-grid-not-redrawn = No grid is printed after a move
room-marking-slip-swapped-axes = Rows and columns are swapped
room-marking-slip-reversed-move = A move goes the opposite way
room-marking-slip-wrong-move = A move goes to the wrong cell
room-marking-slip-game-ends-early = The game ends too early
room-marking-slip-level-ends-early = A level ends before the exit
room-marking-slip-exit-ignored = The exit does not end the level
room-marking-slip-exit-loses = The exit loses the game
room-marking-slip-only-one-level = There is only one level
room-marking-slip-endless-levels = There is no last level
room-marking-slip-wall-ignored = Leaving the grid does not end the game
room-marking-slip-wall-wins = Leaving the grid counts as a win

## What a move should do. $letter is n, s, e or o. One of the sentences of the next group follows.

room-marking-step = In the { $side }×{ $side } room, the move { $letter } should take G from { $from } to { $to }.
room-marking-step-to-exit = In the { $side }×{ $side } room, the move { $letter } from { $from } reaches the exit, which should complete the level.
room-marking-step-off-grid = In the { $side }×{ $side } room, the move { $letter } from { $from } leaves the grid, which should lose the game.

## What the program does instead.

room-marking-drawn-at = The program draws G at { $found }.
room-marking-not-redrawn = The program does not draw the grid again.
room-marking-game-ends = The program ends the game.
room-marking-level-ends = The program treats the level as completed.
room-marking-exit-ignored = The program asks for another move without drawing the next room.
room-marking-only-one-level = The program ends the game, but level 1 with a 3×3 room should follow.
room-marking-goes-on = The program asks for another move.
room-marking-goes-on-at = The program goes on, with G at { $found }.
room-marking-prints = The program prints { $text }.

## Other faults.

room-marking-no-grid = No grid was found. A grid has one row on each line, with G for the player, U for the exit and a dot for each empty cell.
room-marking-no-typed-moves = No move follows this grid. The transcript must include what was typed.
room-marking-not-square = The grid is not a square: every row should have as many cells as there are rows.
room-marking-no-player = The grid has no G.
room-marking-several-players = The grid has more than one G.
room-marking-exit-misplaced = The grid should have exactly one U, in the bottom right corner.
room-marking-start-on-exit = The { $side }×{ $side } room starts with G on the exit. Choose the start again until it is another cell.
room-marking-start-hidden = The { $side }×{ $side } room starts without a G, so the player is probably hidden under the exit. Choose the start again until it is another cell.
room-marking-skips-level = The { $side }×{ $side } room should come here, but the program draws a { $found }×{ $found } room. Either the size is wrong, or the player started on the exit and the level ended at once.
room-marking-wrong-size = The { $side }×{ $side } room should come here, but the program draws a { $found }×{ $found } room.
room-marking-ends-before-move = The program ends before the player can make a move in this room.
room-marking-key-moves = The input { $key } is not a move, so G should stay at { $from }.
room-marking-fewer-levels = The game ends after level { $level }, but it had more levels in another run. The player may have started the next level on the exit.
room-marking-endless = The game still goes on after level { $level }. It should end when the last level is completed.
room-marking-fixed-start = The { $side }×{ $side } room started at { $start } in every run, also some seconds later. The start should be random.
