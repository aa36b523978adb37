### The replies of the commands that work on the whole session.

session-seed = The seed is { $seed }.
# Name your own language here.
session-lang = The language is English.
session-lang-original = The games print the words of the original exercises.
session-undone = Took back `{ $command }`.
session-redone = Did `{ $command }` again.
session-saved = Saved the session in { $file }.
session-restored = Restored the session from { $file }. `show` shows the current game.
session-assertion-holds = <good>That is true.</good>
session-recorded =
    { $count ->
        [one] Recorded { $count } command. `{ $replay }` replays it.
       *[other] Recorded { $count } commands. `{ $replay }` replays them.
    }

## Warnings

session-taken-as-move = this line was taken as a move; did you mean the command { $meant }?
session-recorded-file-replaced = the replay may differ, because { $file } no longer holds what was read from it
session-recorded-stdin = the replay may differ, because a text came from standard input
session-replay-failed =
    { $count ->
        [one] { $count } command failed in the replay, as the handout shows
       *[other] { $count } commands failed in the replay, as the handout shows
    }
session-defined = Defined `{ $function }`.
session-recorded-function = the replay may differ, because a function used files, and it is recorded exactly as it was defined
