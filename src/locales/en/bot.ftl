### The user's own bots: functions that get a turn and return a move.

bot-define-fix = a bot is a function of one parameter: `def { $name }(turn):`
bot-wrong-parameters = `{ $function }` cannot be a bot
bot-runs-command = the bot `{ $name }` may not run commands
bot-runs-command-fix = give the move back with `return`; `print` is allowed, and `print turn` shows all that the bot knows
bot-forbidden-move = the bot `{ $name }` returned { $chosen }, but { $reason }
bot-no-return = it must end with `return` and a move in every case
bot-not-a-text = a move is a text

## Why a move is forbidden. Each reason completes `bot-forbidden-move`.

bot-word-unknown = that word is not in the list
bot-word-used = that word has been said already
bot-word-wrong-letter = the word must start with "{ $letter }"
bot-word-fix = return one of `turn.words`
bot-question-unknown = that is neither a question nor a name
bot-question-useless = that question has the same answer for all who remain
bot-question-compares = a bot may ask only for one value, not with `<` or `>`
bot-question-fix = return the `question` of one of `turn.questions`, or a name from `turn.remaining`
bot-step-unknown = that is not one step
bot-step-fix = return "n", "s", "e" or "o" (west); `turn.open` has the safe steps

## `who new duel bot=` and `room walk`

bot-only-in-duel = `bot=` is only for a duel
bot-only-in-duel-fix = write `who new duel bot={ $name }`
bot-walk-heading = { $count ->
    [one] <b>{ $name }</b> after { $count } step
    *[other] <b>{ $name }</b> after { $count } steps
    }
bot-walk-won = <good>The bot has reached the exit.</good>
bot-walk-hole = <bad>The bot has fallen into a hole.</bad>
bot-walk-off-grid = <bad>The bot has left the grid.</bad>
bot-walk-stopped = The bot has not found the exit yet. `limit=` allows more steps.
bot-walk-is-shortest = No path is shorter.
bot-walk-shortest = The length of the shortest path is { $count }.
bot-walk-longer = The length of the shortest path is { $count }. The bot's path is { $ratio } times as long.
