### Errors in evaluating expressions and variables.

value-unknown-name = `{ $name }` is not a variable or a field of the last reply
value-names-fix = the names that exist are { $names }
value-names-and-guess-fix = did you mean `{ $meant }`? The names that exist are { $names }
value-no-names-fix = set a variable with `let`, or run a command first; put a text in "quotes"
value-null-in-command = `{ $name }` is null, so it cannot be put into a command
value-null-in-command-fix = test it first with `if { $name } != null:`

## These four are the $value, $left and $right of the errors below.

value-the-number = the number { $value }
value-the-text = the text { $value }
value-the-list = the list { $value }
value-the-object = the object { $value }

value-wrong-operands = { $left } and { $right } cannot be combined with `{ $operator }`
value-not-a-condition = a condition must be true or false, but this is { $value }
value-not-a-condition-fix = compare it with another value, for example with `==` or `>`
value-not-a-count = the number of repetitions must be a whole number from 0, but this is { $value }
value-no-length = { $value } has no length
value-no-length-fix = `len` takes a text or a list
value-no-parts = { $value } has no part { $index }
value-no-parts-fix = a list or a text takes a whole number, as in `x[0]`, and an object takes a name, as in `x.field`
value-no-such-field = this object has no field `{ $name }`
value-no-such-index = there is no item { $index }, because the length is { $count }
value-no-such-index-fix = the first item is 0, and the last item is -1
value-division-by-zero = a number cannot be divided by zero
value-division-by-zero-fix = test the divisor first with `if`
value-too-large = this number is too large
value-too-large-fix = keep whole numbers within 18 digits

value-assertion-failed = the condition is false
# $values is a list of the next message.
value-assertion-failed-because = the condition is false: { $values }
value-is = `{ $name }` is { $value }

value-no-matching-file = no file matches the pattern { $pattern }
value-no-matching-file-fix = check the folder; in a script, a path starts at the script's folder

## Lists and functions

value-list-too-long = this list is too long: a list may have at most { $mebibytes } MiB, which is about a million items
value-list-too-long-fix = check whether a loop never ends; `for i in range(N)` makes no list
value-list-too-deep = more than { $most } lists are inside each other
value-too-much-memory = all values together are too large: they may have at most { $mebibytes } MiB
value-too-much-memory-fix = keep fewer long lists and texts; `let NAME = null` frees a variable
value-print-too-long = this is too much to show at once: the limit is { $mebibytes } MiB
value-print-too-long-fix = show fewer values, or only their lengths with `len`
value-too-many-steps = this line has not ended after { $most } steps
value-no-items = a loop cannot go over { $value }
value-no-items-fix = use a list or a text; `range(N)` gives the numbers from 0 to N − 1
value-unknown-function = there is no function `{ $name }`
value-unknown-function-fix = define it with `def`; the functions that exist are { $names }
value-function-as-value-fix = it is a function; call it as `{ $usage }`
value-wrong-argument-count = `{ $name }` gets the wrong number of values: { $given } in place of { $wanted }
value-wrong-arguments = `{ $name }` cannot take { $values }
value-no-arguments = `{ $name }` needs a value in its brackets
value-takes-no-key = only `min`, `max` and `sorted` take a key
value-empty-list = `{ $name }` needs at least one item, but there is none
value-empty-list-fix = test the length first, as in `if len(xs) > 0:`
value-recursion-too-deep = the recursion is too deep: `{ $name }` is called while { $depth } calls have not ended
value-recursion-too-deep-fix = give the function a case in which it returns without calling itself, or use a loop
