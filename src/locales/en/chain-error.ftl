### The errors and warnings of word chain.

## Starting a game. In the examples of commands, name a theme of your own language.

chain-error-no-list = no word list is in play
chain-error-no-list-fix = start a game with `chain new en-animals`, or see the themes with `chain new`
chain-error-options-without-theme = the options were not used, because they need a theme, as in `chain new en-animals bot=perfect`
chain-error-start-fix = leave out `start=`, or write `start=me`
chain-error-lenient-and-strict = `lenient` and `strict` are opposites
chain-error-lenient-and-strict-fix = give only one of them
chain-error-bot-with-teams = a game of teams has no bot
chain-error-bot-with-teams-fix = leave out `bot=` or `players=`
chain-error-team-count = a game needs from 2 to { $most } teams
chain-error-team-name-long = the name { $name } has more than { $most } characters
chain-error-team-name-repeated = two teams have the name { $name }
chain-error-teams-fix = separate the names with commas and no spaces, as in `players=Red,Blue`
chain-error-pass-alone = only a team can pass its turn
chain-error-pass-alone-fix = against the bot, use `chain hint` or `chain resign`
chain-error-solve-many-teams = these results are for two players, but more teams are in the game

## Words and letters

chain-error-not-listed = { $word } is not in the list
chain-error-not-listed-fix = `chain words` shows the unused words
chain-error-already-listed = { $word } is already in the list
chain-error-not-a-word = { $word } cannot be a word of the list
chain-error-not-a-word-fix = a word needs at least one letter, and has at most { $most } characters
chain-error-last-word = this is the only word of the list, and a list cannot be empty
chain-error-last-word-fix = first add another word with `chain add`
chain-error-not-one-letter = this is not one letter
chain-error-not-one-letter-fix = give one letter, as in `chain words a`
