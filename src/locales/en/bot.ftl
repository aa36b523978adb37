### The user's own bots: functions that get a turn and return a move.

bot-define-fix = a bot is a function of one parameter: `def { $name }(turn):`
bot-wrong-parameters = `{ $function }` cannot be a bot
bot-runs-command = the bot `{ $name }` may not run commands
bot-runs-command-fix = give the move back with `return`; `print` is allowed, and `print turn` shows all that the bot knows
bot-forbidden-move = the bot `{ $name }` returned { $chosen }, but { $reason }
bot-no-return = it must end with `return` and a move in every case
bot-not-a-text = a move is a text
