### Words and forms that all parts of the program share.

# The name of this language, in this language.
common-language-name = English

## Numbers, lists and quotations

common-digit-group-separator = ,
common-decimal-mark = .
# $items is a list with commas between its items.
common-list-and = { $items } and { $last }
common-list-or = { $items } or { $last }
common-list-more = { $items } and { $count } more
common-quoted = "{ $text }"

## Errors and warnings. After its label, an error, a fix or a warning starts with a small letter
## and has no full stop at its end.

common-error-label = <bad>error:</bad>
# The label of the line that says how to fix an error.
common-fix-label = <good>help:</good>
common-warning-label = <warning>warning:</warning>
common-more-warnings =
    { $count ->
        [one] { $count } more warning like these is not shown
       *[other] { $count } more warnings like these are not shown
    }
common-did-you-mean = did you mean { $meant }?
# $error is a text from the operating system or from a library.
common-technical-error = an unexpected error happened: { $error }
common-interrupted = the command was interrupted
common-game-over = the game is over
common-game-over-fix = start another game with `{ $game } new`, or go back with `undo`
common-invalid-saved-field = the field `{ $field }` has an impossible value

## Replies

common-wrote-file = Wrote { $file }.
