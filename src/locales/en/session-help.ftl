### The help of the statements, and of the commands that work on the whole session.

session-help-load = Find out what a file holds, and give it to its game.
session-help-save = Save the whole session. `load` opens it again.
session-help-run = Run a script.
session-help-record = Write the commands so far as a script or a handout.
    .file = End the name with .ludo for a script, or with .md for a handout that also has the output.
session-help-undo = Take back the last change, with its random draws.
session-help-redo = Do again what `undo` took back.
session-help-seed = Show or set the seed of all random draws.
    .seed = The same seed and the same commands always give the same games.
session-help-lang = Show or set the language.
    .language = The language of replies, help, lessons and exports.
session-help-help = Explain a game or a command.
    .topic = A game, a command, or `commands` for the list of all commands.
    .command = The second word of a command.
session-help-quit = Leave the program.
session-help-exit = The same as `quit`.

session-help-let = Give a value to a variable.
session-help-print = Show values.
session-help-assert = Fail unless the condition is true.
session-help-if = Run the body if the condition is true.
session-help-while = Run the body again and again while the condition is true.
session-help-repeat = Run the body N times.
session-help-for = Run the body once for each value.
session-help-trials = Run the body many times, each time with a new seed, and show statistics.
    .times = How many trials to run for each value. A trial's results are the variables that the body sets or, without any, the fields of its last reply.
    .out = Write every trial as a row (.csv or .xlsx), or draw a chart of every result (.svg).

## Blocks and functions

session-help-elif = After an `if` with a block: run the body if this is the first true condition.
session-help-else = After an `if` with a block: run the body if no condition is true.
session-help-break = Leave the innermost loop.
session-help-continue = Go on with the next round of the innermost loop.
session-help-quiet = Run the body, and show only what `print` prints.
session-help-def = Define a function. Its parameters and the variables that it sets are its own. A function of one parameter can play as a bot.
session-help-return = End the function, and give a value to its caller.
