### Judging students' word chain programs. The bot is the program's own player, and the opening is its first word.

## The checks of `test chain`. Each says what a right program does.

chain-marking-check-opening = Opens with a word of the chosen theme
chain-marking-check-random-opening = Opens with a random word
chain-marking-check-right-words = Accepts right words
chain-marking-check-unknown-words = Refuses words that are not in the theme
chain-marking-check-wrong-letters = Refuses words with the wrong first letter
chain-marking-check-used-words = Refuses used words
chain-marking-check-bot-words = Answers with fitting, unused words
chain-marking-check-ending = Ends the game when no word is left

## The names of the slips, for the list of the commonest slips of a class.

chain-marking-slip-no-opening = The bot says no first word
chain-marking-slip-no-typed-words = The transcript has no typed words
chain-marking-slip-theme-ignored = The choice of theme is ignored
chain-marking-slip-fixed-opening = The first word is not random
chain-marking-slip-refuses-right-word = A right word is refused
chain-marking-slip-accepts-unknown-word = A word outside the theme is accepted
chain-marking-slip-accepts-wrong-letter = A word with the wrong first letter is accepted
chain-marking-slip-accepts-used-word = A used word is accepted
chain-marking-slip-bot-unknown-word = The bot's answer is not a word of the theme
chain-marking-slip-bot-wrong-letter = The bot's word has the wrong first letter
chain-marking-slip-bot-repeats = The bot repeats a word
chain-marking-slip-bot-gives-up = The bot gives up too early
chain-marking-slip-game-ends-early = The game ends too early
chain-marking-slip-game-goes-on = The game goes on after the bot has lost
chain-marking-slip-wrong-winner = The result is wrong or missing

## Explanations.

chain-marking-no-opening = No first word of the bot was found. The bot must open the game or answer the player's first word, with a word from a list in the submission or in the original exercise.
chain-marking-no-opening-in-transcript = No first word of the bot was found. If the program has word lists of its own, add `case=DIR`, a folder with those lists in words.txt.
chain-marking-no-typed-words = No word of the player's follows the bot's first word. The transcript must include what was typed.
chain-marking-opening-of-other-theme = The bot opens with { $word }, which is not in the chosen theme.
# $first and $second are what was typed at the menu.
chain-marking-same-theme = The themes { $first } and { $second } use the same word list: the bot opened with { $first_word } and with { $second_word }.
chain-marking-fixed-opening = The bot opened with { $word } in every run, also some seconds later. The first word should be random.
chain-marking-refuses-right-word = The program refuses { $word }, but that word is in the theme, starts with the right letter and has not been used.
chain-marking-accepts-unknown = The program accepts { $word }, which is not in the theme.
chain-marking-accepts-used = The program accepts { $word }, which has already been used.
chain-marking-accepts-letter = The program accepts { $word }, which does not start with { $letter }.
chain-marking-bot-unknown = The bot says { $word }, which is not in the theme.
chain-marking-bot-repeats = The bot says { $word }, which has already been used.
chain-marking-bot-letter = The bot says { $word }, which does not start with { $letter }.
chain-marking-no-answer = The bot should say an unused word of the theme that starts with { $letter }, or give up if there is none. The program prints { $text }.
chain-marking-bot-gives-up = The bot says no word, but it could say { $word }.
chain-marking-ends-early = The program ends the game, but the player could still say { $word }.
chain-marking-no-result = No unused word starts with { $letter }, so the program should say that the bot has lost. It prints nothing.
chain-marking-goes-on = No unused word starts with { $letter }, so the bot has lost. The program asks for another word.
chain-marking-player-has-won = No unused word starts with { $letter }, so the player has won. The program prints { $text }.
chain-marking-bot-has-won = The bot has just said a word, so it has not lost. The program prints { $text }.
# $words is a chain such as: кот → тигр → рыба
chain-marking-words-so-far = The words so far: { $words }.
chain-marking-original-lists = The program was judged by the word lists of the original exercise.

## The error for a file words.txt that cannot be used.

chain-marking-no-list = no word list was found
# $count is always 5.
chain-marking-no-list-fix = write at least { $count } words for each theme, on separate lines or with commas between them
