# Testing and marking crossword generators. "The program" is a student's program. `-s` is an option
# of that program, and the rules are numbered as in `help cross`.

## The lines of the tick list. Each says what a right program does.

cross-exercise-check-ordinary = Makes a puzzle from an ordinary list
cross-exercise-check-across = Has one across word of at least 8 letters
cross-exercise-check-neighbours = Crosses no two neighbouring letters
cross-exercise-check-uncrossed = Leaves no three neighbouring letters uncrossed
cross-exercise-check-listed = Uses only words of the list
cross-exercise-check-whole-list = Makes a puzzle from the whole list
cross-exercise-check-accents = Keeps Á apart from A, and Ñ from N
cross-exercise-check-few-words = Uses no word twice when the list is short
cross-exercise-check-repeated-lines = Uses no word twice when the list repeats it
cross-exercise-check-clues = Prints the clue of every word
cross-exercise-check-variety = Makes a different puzzle each time
cross-exercise-check-hidden = Hides the solution without -s

## Faults. A message with "-slip-" is a short title.

cross-exercise-slip-no-grid = No solved grid found
cross-exercise-no-grid = The output has no grid of letters. With the option -s, the program should print the solution.
cross-exercise-slip-stray-letter = Prints a letter outside the words
cross-exercise-stray-letter = The letter { $letter } is neither in { $word } nor in a word that crosses it. A puzzle has one across word, and down words through it (rule 1).
cross-exercise-slip-short-across = The across word is too short
cross-exercise-short-across = The across word { $word } is too short. Its length is { $count }, and it must be at least { $least } (rule 1).
cross-exercise-slip-crosses-neighbours = Crosses two neighbouring letters
cross-exercise-crosses-neighbours = The neighbouring letters { $letters } of { $word } are both crossed. Two letters in a row must not both be crossed (rule 2).
cross-exercise-slip-three-uncrossed = Leaves three letters uncrossed
cross-exercise-three-uncrossed = The neighbouring letters { $letters } of { $word } are all uncrossed. Of three letters in a row, one must be crossed, also at the ends of the word (rule 3).
cross-exercise-slip-repeats-word = Uses a word twice
cross-exercise-repeats-word = { $word } is in the puzzle twice. All the words must be different (rule 4).
cross-exercise-slip-ignores-accents = Ignores accents
cross-exercise-ignores-accents = The grid has { $word }, but the list has { $listed }. A letter with an accent is a different letter.
cross-exercise-slip-word-not-in-list = Prints a word that is not in the list
cross-exercise-word-not-in-list = The grid has { $word }, which is not in the list of words.
cross-exercise-slip-missing-clue = Leaves out a clue
cross-exercise-missing-clue = The clue of { $word } is not in the output.
cross-exercise-slip-same-puzzle = Makes the same puzzle each time
cross-exercise-same-puzzle = Every run gave the same puzzle. The words must be chosen at random.
cross-exercise-slip-shows-solution = Shows the solution without -s
cross-exercise-shows-solution = The program prints the solution although it was run without the option -s.
cross-exercise-slip-no-puzzle = Prints nothing without -s
cross-exercise-no-puzzle = Without the option -s, the program prints nothing. It should print the empty grid and the clues.

cross-exercise-error-no-puzzle = the loaded list allows no puzzle by the four rules
cross-exercise-error-no-puzzle-fix = load a longer list, or leave out `current`
