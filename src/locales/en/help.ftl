### The pages of `help`.

help-group-play = Play
help-group-teach = Teach
help-group-explore = Explore
# Each purpose must fit into 52 columns.
help-purpose-game =
    { $game ->
        [who] Guess Who: `ask` until one face is left.
        [chain] Word chain: `say` a word with the last letter.
        [room] Room Escape: `move` to the exit.
        [cross] Crosswords: `answer` the clues, or print them.
       *[hop] Texthopsen: two players race through a text.
    }
help-purpose-hint = Get a hint. `solve` shows the solution.
help-purpose-play = Play a room or a crossword with single keys.
help-purpose-undo = Take back the last move.
help-purpose-demo = List the lessons for a class.
help-purpose-test = Check a student's program, or mark a class.
help-purpose-picture = Draw the game for a slide or a handout.
help-purpose-record = Keep what you typed as a script or a handout.
help-purpose-load = Use your own words, table, map or text.
help-purpose-save = Keep all games for another day.
help-purpose-statements = Write programs and bots, as in Python.
help-purpose-trials = Repeat a game, and see the statistics.
help-purpose-lang = English, Deutsch, español, italiano, русский.
help-overview = `help room` gives a game's rules, and `help ask` explains a command. `help commands` lists all commands.
# $verbs is the list of `new`, `show`, `hint` and `solve`.
help-game-next = While the prompt shows this game, you can leave out its name before { $verbs }. `help { $game } new` explains a command, and `demo { $game }` gives a lesson.
# The label before the example commands.
help-example-label = Try:
help-unknown-topic = there is no help on { $topic }
help-range = It can be from { $least } to { $most }.
help-default = The default is { $default }.

help-original-wording = The games print the words of the original exercises. All other text stays in the language that you chose last.

## The placeholders of statements

help-expression = An expression. It can have numbers, "text", `true`, `false`, `null`, `+ - * / %`, `== != < <= > >=`, `in`, `and`, `or`, `not`, `x[0]`, `x.field`, lists such as `[1, 2]` and `[x * 2 for x in xs if x > 0]`, your own functions, and `len min max sorted sum abs round range lower upper random choice characters`. A name is a variable, or a field of the last reply as `--json` shows it.
help-values = Words, numbers, a range such as `1..10`, a file pattern such as `texts/*.txt`, or a list such as `range(3)` or `turn.words`.
help-body = Commands or statements: on the same line with `;` between them, or on the indented lines below. `$NAME` puts a value into a command.

## Parameters that several commands share

help-parameter-encoding = The encoding of the file. Give it if letters are read wrongly.
help-parameter-force = Replace a file that exists.
help-parameter-all = Show everything, even if it does not fit on the screen.
