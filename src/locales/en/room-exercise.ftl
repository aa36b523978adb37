### Judging students' Room Escape programs. G is the player and U is the exit.
### A place such as [0,1] is a row and a column, counted from 0.

## The checks of `test room`. Each says what a right program does.

room-exercise-check-grid = Draws the grid
room-exercise-check-moves = Moves the player
room-exercise-check-levels = Goes through the levels
room-exercise-check-north-wall = Ends the game at the north wall
room-exercise-check-south-wall = Ends the game at the south wall
room-exercise-check-east-wall = Ends the game at the east wall
room-exercise-check-west-wall = Ends the game at the west wall
room-exercise-check-outcome = Does not confuse winning and losing
room-exercise-check-start-off-exit = Never starts on the exit
room-exercise-check-random-start = Starts at a random place
room-exercise-check-function = Has a right function { $function }

## The names of the slips, for the list of the commonest slips of a class.

room-exercise-slip-no-grid = No grid is printed
room-exercise-slip-no-typed-moves = The transcript has no moves
room-exercise-slip-wrong-grid = The grid is drawn wrongly
room-exercise-slip-wrong-size = A room is too small
room-exercise-slip-skips-level = A level is skipped
room-exercise-slip-starts-on-exit = The player can start on the exit
room-exercise-slip-fixed-start = The start is not random
room-exercise-slip-grid-not-redrawn = No grid is printed after a move
room-exercise-slip-swapped-axes = Rows and columns are swapped
room-exercise-slip-reversed-move = A move goes the opposite way
room-exercise-slip-wrong-move = A move goes to the wrong cell
room-exercise-slip-game-ends-early = The game ends too early
room-exercise-slip-level-ends-early = A level ends before the exit
room-exercise-slip-exit-ignored = The exit does not end the level
room-exercise-slip-exit-loses = The exit loses the game
room-exercise-slip-only-one-level = There is only one level
room-exercise-slip-endless-levels = There is no last level
room-exercise-slip-wall-ignored = Leaving the grid does not end the game
room-exercise-slip-wall-wins = Leaving the grid counts as a win
room-exercise-slip-missing-function = A function of the exercise is missing
room-exercise-slip-wrong-function = A function does not do what the exercise says
room-exercise-slip-not-python = The functions cannot be called

## What a move should do. $letter is n, s, e or o. One of the sentences of the next group follows.

room-exercise-step = In the { $side }×{ $side } room, the move { $letter } should take G from { $from } to { $to }.
room-exercise-step-to-exit = In the { $side }×{ $side } room, the move { $letter } from { $from } reaches the exit, which should complete the level.
room-exercise-step-off-grid = In the { $side }×{ $side } room, the move { $letter } from { $from } leaves the grid, which should lose the game.

## What the program does instead.

room-exercise-drawn-at = The program draws G at { $found }.
room-exercise-not-redrawn = The program does not draw the grid again.
room-exercise-game-ends = The program ends the game.
room-exercise-level-ends = The program treats the level as completed.
room-exercise-exit-ignored = The program asks for another move without drawing the next room.
room-exercise-only-one-level = The program ends the game, but level 1 with a 3×3 room should follow.
room-exercise-goes-on = The program asks for another move.
room-exercise-goes-on-at = The program goes on, with G at { $found }.
room-exercise-prints = The program prints { $text }.

## Other faults.

room-exercise-no-grid = No grid was found. A grid has one row on each line, with G for the player, U for the exit and a dot for each empty cell.
room-exercise-no-typed-moves = No move follows this grid. The transcript must include what was typed.
room-exercise-not-square = The grid is not a square: every row should have as many cells as there are rows.
room-exercise-no-player = The grid has no G.
room-exercise-several-players = The grid has more than one G.
room-exercise-exit-misplaced = The grid should have exactly one U, in the bottom right corner.
room-exercise-start-on-exit = The { $side }×{ $side } room starts with G on the exit. Choose the start again until it is another cell.
room-exercise-start-hidden = The { $side }×{ $side } room starts without a G, so the player is probably hidden under the exit. Choose the start again until it is another cell.
room-exercise-skips-level = The { $side }×{ $side } room should come here, but the program draws a { $found }×{ $found } room. Either the size is wrong, or the player started on the exit and the level ended at once.
room-exercise-wrong-size = The { $side }×{ $side } room should come here, but the program draws a { $found }×{ $found } room.
room-exercise-ends-before-move = The program ends before the player can make a move in this room.
room-exercise-key-moves = The input { $key } is not a move, so G should stay at { $from }.
room-exercise-fewer-levels = The game ends after level { $level }, but it had more levels in another run. The player may have started the next level on the exit.
room-exercise-endless = The game still goes on after level { $level }. It should end when the last level is completed.
room-exercise-fixed-start = The { $side }×{ $side } room started at { $start } in every run, also some seconds later. The start should be random.
room-exercise-other-keys = The program uses { $north } for north, { $south } for south, { $east } for east and { $west } for west. The other checks were made with these keys.
room-exercise-help-functions = For `room`: also call the three functions that the exercise asks for, in a Python program.
room-exercise-not-python = Only the functions of a Python program can be called. Test this program without `functions`.
room-exercise-missing-function = The exercise asks for a function { $function }, but the program has none.
room-exercise-other-parameters = The exercise asks for { $expected }, but the program has { $found }.
room-exercise-ends-program = { $call } ends the whole program, but it should return.
room-exercise-does-not-return = { $call } should return here, but it waits for input.
room-exercise-prints-no-such-grid = { $call } should print a { $side }×{ $side } grid with G at { $player } and U in the bottom right corner, but it does not.
room-exercise-moves-wrongly = { $call } should change the position to { $to }. After the call the list is { $list }, and the function returns { $value }.
room-exercise-level-draws-no-room = { $call } should start by drawing a { $side }×{ $side } room, but it does not.
room-exercise-returns-early = { $call } returns { $value } while the player is still inside the room.
room-exercise-should-return-true = The player has reached the exit, so { $call } should return True. It returns { $value }.
room-exercise-should-return-false = The player has left the grid, so { $call } should return False. It returns { $value }.
