### The pages of `help`.

help-group-session = Session
help-group-statements = Statements
# $verbs is the list of `new`, `show`, `hint` and `solve`.
help-overview =
    Without a game's name, { $verbs } go to the game that the prompt shows.
    `help room` gives a game's rules, `help ask` explains a command, and `help commands` lists all commands. `demo` lists the lessons.
help-game-next = `help { $game } new` explains a command, and `demo { $game }` gives a lesson.
# The label before the example commands.
help-example-label = Try:
help-unknown-topic = there is no help on { $topic }
help-range = It can be from { $least } to { $most }.
help-default = The default is { $default }.

help-original-wording = The games print the words of the original exercises. All other text stays in the language that you chose last.

## The placeholders of statements

help-expression = An expression. It can have numbers, "text", `true`, `false`, `null`, `+ - * / %`, `== != < <= > >=`, `in`, `and`, `or`, `not`, brackets, `len(x)`, `x[0]` and `x.field`. A name is a variable, or a field of the last reply as `--json` shows it.
help-values = Words, numbers, a range such as `1..10`, a file pattern such as `texts/*.txt`, or a list such as `$words`.
help-body = Commands or statements with `;` between them, up to the end of the line. `$NAME` puts a value into a command.

## Parameters that several commands share

help-parameter-encoding = The encoding of the file. Give it if letters are read wrongly.
help-parameter-force = Replace a file that exists.
help-parameter-all = Show everything, even if it does not fit on the screen.
