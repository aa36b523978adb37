# Testing and marking crossword generators. "The program" is a student's program. `-s` is an option
# of that program, and the rules are numbered as in `help cross`.

## The lines of the tick list. Each says what a right program does.

cross-marking-check-ordinary = Follows the four rules
cross-marking-check-accents = Keeps Á apart from A, and Ñ from N
cross-marking-check-few-words = Uses no word twice when the list is short
cross-marking-check-repeated-lines = Uses no word twice when the list repeats it
cross-marking-check-clues = Prints the clue of every word
cross-marking-check-variety = Makes a different puzzle each time
cross-marking-check-hidden = Hides the solution without -s

## Faults. A message without "-why" is a short title.

cross-marking-no-grid = No solved grid found
cross-marking-no-grid-why = The output has no grid of letters. With the option -s, the program should print the solution.
cross-marking-stray-letter = Prints a letter outside the words
cross-marking-stray-letter-why = The letter { $letter } is neither in { $word } nor in a word that crosses it. A puzzle has one across word, and down words through it (rule 1).
cross-marking-short-across = The across word is too short
cross-marking-short-across-why = The across word { $word } is too short. Its length is { $count }, and it must be at least { $least } (rule 1).
cross-marking-crosses-neighbours = Crosses two neighbouring letters
cross-marking-crosses-neighbours-why = The neighbouring letters { $letters } of { $word } are both crossed. Two letters in a row must not both be crossed (rule 2).
cross-marking-three-uncrossed = Leaves three letters uncrossed
cross-marking-three-uncrossed-why = The neighbouring letters { $letters } of { $word } are all uncrossed. Of three letters in a row, one must be crossed, also at the ends of the word (rule 3).
cross-marking-repeats-word = Uses a word twice
cross-marking-repeats-word-why = { $word } is in the puzzle twice. All the words must be different (rule 4).
cross-marking-ignores-accents = Ignores accents
cross-marking-ignores-accents-why = The grid has { $word }, but the list has { $listed }. A letter with an accent is a different letter.
cross-marking-word-not-in-list = Prints a word that is not in the list
cross-marking-word-not-in-list-why = The grid has { $word }, which is not in the list of words.
cross-marking-missing-clue = Leaves out a clue
cross-marking-missing-clue-why = The clue of { $word } is not in the output.
cross-marking-same-puzzle = Makes the same puzzle each time
cross-marking-same-puzzle-why = Every run gave the same puzzle. The words must be chosen at random.
cross-marking-shows-solution = Shows the solution without -s
cross-marking-shows-solution-why = The program prints the solution although it was run without the option -s.
cross-marking-no-puzzle = Prints nothing without -s
cross-marking-no-puzzle-why = Without the option -s, the program prints nothing. It should print the empty grid and the clues.
