### The texts of exported crosswords. Pupils read them. Styles and backticks have no effect here.

## Worksheets

# The title when the teacher gives none.
cross-export-title = Crossword
# The pupil writes a name and a date after these two.
cross-export-name = Name
cross-export-date = Date
# $letter is A, B, C…
cross-export-version = Version { $letter }
# The heading of the page with the solution.
cross-export-key = Answer key
# The heading of the list of answers from which a pupil chooses.
cross-export-word-bank = Word bank
cross-export-word-bank-line = Word bank: { $words }
# The name of one word of the puzzle.
cross-export-number-across = { $number } Across
cross-export-number-down = { $number } Down

## The buttons of the web page. Keep them short.

cross-export-check = Check
cross-export-reveal-word = Reveal word
cross-export-reveal-all = Reveal all
cross-export-clear = Clear
cross-export-print = Print

## What the web page tells the player

cross-export-help = The arrow keys move, Tab goes to the next clue, and Esc leaves the grid. Enter, or a second tap, switches between across and down.
cross-export-accents-count = Accents count in this puzzle.
cross-export-confirm-reveal = Reveal the whole solution?
cross-export-confirm-clear = Clear the whole grid?
# The page puts in $number later, so the text must be right for every number, without plural forms.
cross-export-mistakes = Wrong letters: { $number }.
cross-export-no-mistakes = No mistakes so far.
cross-export-full = The grid is full, but something is wrong.
cross-export-solved = Solved. Well done!
cross-export-revealed = This is the solution. The revealed letters are blue.

## What a screen reader says on the web page

cross-export-grid = Crossword grid
cross-export-previous = Previous clue
cross-export-next = Next clue
# The name of the row of buttons for letters such as Ñ and ß.
cross-export-letter-keys = Special letters
# $entry is such as "1 Across". The page puts in the two numbers later, so use no plural forms.
cross-export-position = { $entry }, letter { $position } of { $length }
# In these three, $position is the text above.
cross-export-cell-empty = { $position }, empty
cross-export-cell-filled = { $position }, { $letter }
cross-export-cell-wrong = { $position }, { $letter }, wrong
