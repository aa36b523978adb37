### The text of `--help`, and errors in the program's flags.

cli-about = A shell for five classroom games.
cli-form-shell = Start the shell. Piped lines run as a script.
cli-form-command = Run one command, such as `ludoteca cross new -s`.
cli-form-script = Run a script.
cli-form-help = List the games and their commands.
cli-flag = Flags may stand before or after the command. `--` ends them.
    .e = Run a command. You can repeat this flag.
    .i = Stay in the shell after the commands.
    .seed = Set the seed of all random draws.
    .lang = Choose the language, or the words of the original exercises.
    .color = The default is auto, which follows the terminal and NO_COLOR.
    .json = Print one JSON object for each command.
    .echo = Show each command before its output.
    .keep_going = Go on after a failed command.
    .allow_run = Let scripts, lessons and handouts run `test`.
    .allow_files = Let them read and replace any file.
    .completions = Print a completion script.
    .help = Print this help.
    .version = Print the version.
cli-details =
    The exit status is 1 if a command failed, 2 for a wrong flag, and 3 if a tested program did not pass.
    LUDOTECA_LANG sets the default language.
    LUDOTECA_HISTORY names the history file. The default is ~/.ludoteca_history.

cli-unknown-flag = there is no flag { $flag }
cli-unknown-flag-fix = `--help` lists the flags
cli-flag-takes-no-value = { $flag } takes no value
cli-flag-needs-value = { $flag } needs a value
cli-not-unicode = the argument { $argument } is not valid Unicode
cli-not-unicode-fix = rename the file
cli-output-unwritable = the output cannot be written ({ $error })
