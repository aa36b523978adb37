### Judging students' word chain programs. The bot is the program's own player, and the opening is its first word.

## The checks of `test chain`. Each says what a right program does.

chain-exercise-check-opening = Opens with a word of the chosen theme
chain-exercise-check-random-opening = Opens with a random word
chain-exercise-check-right-words = Accepts right words
chain-exercise-check-unknown-words = Refuses words that are not in the theme
chain-exercise-check-wrong-letters = Refuses words with the wrong first letter
chain-exercise-check-used-words = Refuses used words
chain-exercise-check-bot-words = Answers with fitting, unused words
chain-exercise-check-ending = Ends the game when no word is left

## The names of the slips, for the list of the commonest slips of a class.

chain-exercise-slip-no-opening = The bot says no first word
chain-exercise-slip-no-list = The program's word list was not found
chain-exercise-slip-no-typed-words = The transcript has no typed words
chain-exercise-slip-theme-ignored = The choice of theme is ignored
chain-exercise-slip-fixed-opening = The first word is not random
chain-exercise-slip-refuses-right-word = A right word is refused
chain-exercise-slip-accepts-unknown-word = A word outside the theme is accepted
chain-exercise-slip-accepts-wrong-letter = A word with the wrong first letter is accepted
chain-exercise-slip-accepts-used-word = A used word is accepted
chain-exercise-slip-listed-twice = A word that the list has twice can be said twice
chain-exercise-slip-bot-unknown-word = The bot's answer is not a word of the theme
chain-exercise-slip-bot-wrong-letter = The bot's word has the wrong first letter
chain-exercise-slip-bot-repeats = The bot repeats a word
chain-exercise-slip-bot-gives-up = The bot gives up too early
chain-exercise-slip-game-ends-early = The game ends too early
chain-exercise-slip-game-goes-on = The game goes on after the bot has lost
chain-exercise-slip-wrong-winner = The result is wrong or missing

## Explanations.

chain-exercise-no-opening = No first word of the bot was found. The bot must open the game or answer the player's first word, with a word from the program's list. If the program builds its list in an unusual way, add `case=DIR`, a folder with that list in words.txt.
chain-exercise-no-own-list = The program's word list was not found in its source code or in the files that it opens, so its games cannot be judged. Add `case=DIR`, a folder with that list in words.txt.
chain-exercise-no-opening-in-transcript = No first word of the bot was found. If the program has word lists of its own, add `case=DIR`, a folder with those lists in words.txt.
chain-exercise-no-typed-words = No word of the player's follows the bot's first word. The transcript must include what was typed.
chain-exercise-opening-of-other-theme = The bot opens with { $word }, which is not in the chosen theme.
# $first and $second are what was typed at the menu.
chain-exercise-same-theme = The themes { $first } and { $second } use the same word list: the bot opened with { $first_word } and with { $second_word }.
chain-exercise-fixed-opening = The bot opened with { $word } in every run, also some seconds later. The first word should be random.
chain-exercise-refuses-right-word = The program refuses { $word }, but that word is in the theme, starts with the right letter and has not been used.
chain-exercise-no-comma = In the source code, the comma before this word is missing.
chain-exercise-accepts-unknown = The program accepts { $word }, which is not in the theme.
chain-exercise-accepts-used = The program accepts { $word }, which has already been used.
chain-exercise-listed-twice = The list has this word twice, but it may still be said only once.
chain-exercise-accepts-letter = The program accepts { $word }, which does not start with { $letter }.
chain-exercise-bot-unknown = The bot says { $word }, which is not in the theme.
chain-exercise-bot-repeats = The bot says { $word }, which has already been used.
chain-exercise-bot-letter = The bot says { $word }, which does not start with { $letter }.
chain-exercise-no-answer = The bot should say an unused word of the theme that starts with { $letter }, or give up if there is none. The program prints { $text }.
chain-exercise-bot-gives-up = The bot says no word, but it could say { $word }.
chain-exercise-ends-early = The program ends the game, but the player could still say { $word }.
chain-exercise-no-result = No unused word starts with { $letter }, so the program should say that the bot has lost. It prints nothing.
chain-exercise-goes-on = No unused word starts with { $letter }, so the bot has lost. The program asks for another word.
chain-exercise-player-has-won = No unused word starts with { $letter }, so the player has won. The program prints { $text }.
chain-exercise-bot-has-won = The bot has just said a word, so it has not lost. The program prints { $text }.
# $words is a chain such as: кот → тигр → рыба
chain-exercise-words-so-far = The words so far: { $words }.
chain-exercise-original-lists = The program was judged by the word lists of the original exercise.
chain-exercise-list-used = The program was judged by the list in { $file } that starts with { $first } (number of words: { $count }).

## The error for a file words.txt that cannot be used.

chain-exercise-no-list = no word list was found
# $count is always 5.
chain-exercise-no-list-fix = write at least { $count } words for each theme, on separate lines or with commas between them
