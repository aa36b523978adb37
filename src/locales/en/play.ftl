### `play`, in which a game takes single keys.

play-help = Play the current room or crossword with single keys, until Esc.
play-help-write = Write one letter, or erase it. A word counts when all its letters are right.
    .letter = Without a letter, the cell is emptied.
play-room-keys = The arrow keys move. `q` or Esc leaves.
play-cross-keys = Type letters. Arrows move, Space turns, Tab goes to the next word, Esc leaves.
play-no-game = `play` needs a room or a crossword that is not finished
play-no-game-fix = start one with `room new` or `cross new`
play-no-keyboard = `play` needs a terminal
play-no-keyboard-fix = in a script, use `move` or `answer`
play-no-such-square = this word has only { $count } letters
play-not-one-letter = a cell holds one letter
