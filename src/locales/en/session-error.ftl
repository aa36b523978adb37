### Errors in finding a command, and the errors of the commands that work on the whole session.

session-error-unknown-command = there is no command { $word }
session-error-see-help-fix = `help` lists the games and the commands
session-error-without-quotes-fix = write `{ $command }` without quotes
session-error-ask-or-let-fix = write `ask` before a question, or `let` before a variable
session-error-no-current-game = no game has been used yet, so this command needs a game's name
session-error-write-one-of = write { $choices }
session-error-second-word-missing = `{ $game }` needs a second word
session-error-second-word-unknown = `{ $game }` has no command { $word }
session-error-second-word-fix = try `{ $game } new`; the word after `{ $game }` can be { $choices }

session-error-nothing-to-undo = there is nothing to undo
session-error-nothing-to-redo = there is nothing to redo
session-error-nothing-to-redo-fix = `redo` works only after `undo`
session-error-save-as-script = `save` writes JSON, but this name is for a file of commands
session-error-save-as-script-fix = use `record { $file }`, or end the name with .json
session-error-record-format = the end of the file name must say which form to write
session-error-record-format-fix = end it with .ludo for a script, or with .md for a handout
session-error-recording-too-large-fix = use `save` to keep the session

session-error-workbook-as-script = this file is a table, not a script
session-error-workbook-as-script-fix = read it with `load`
session-error-scripts-too-deep = scripts are nested { $most } deep, which is the limit
session-error-scripts-too-deep-fix = check whether a script runs itself
session-error-too-many-commands = one line may run at most { $most } commands, with all its loops and scripts
session-error-too-many-commands-fix = check whether a loop never ends, or use fewer repetitions
