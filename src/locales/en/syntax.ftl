### Syntax errors in statements and expressions.

syntax-missing-colon = a colon and a space are missing before the commands
syntax-missing-body = there is no command after the colon
syntax-missing-equals = `=` is missing after the name
syntax-missing-values = `in` and at least one value must follow the name
syntax-missing-name = a name is missing here
syntax-bad-name = { $name } cannot be a name
syntax-bad-name-fix = use letters, digits and _, do not start with a digit, and do not use `true`, `false`, `null`, `and`, `or`, `not` or `in`
syntax-blocks-too-deep = more than { $most } statements are inside each other
syntax-blocks-too-deep-fix = put the inner statements into a function
syntax-missing-value = a value is missing here
syntax-missing-value-fix = write a number, a "text" in quotes, or a name
syntax-missing-bracket = `{ $bracket }` is missing here
syntax-missing-bracket-fix = close every bracket that you open
syntax-unexpected = { $text } is not expected here
syntax-unexpected-fix = put an operator such as `+` or `==` between two values, and put a text in "quotes"
syntax-single-equals-fix = write `==` to compare two values
syntax-semicolon-fix = `;` separates statements only in a body, after a colon; write each statement on its own line
syntax-expression-too-deep = too many brackets or signs are inside each other; the limit is { $most }
syntax-expression-too-deep-fix = give a name to a part of the expression with `let`

## Blocks and functions

syntax-missing-body-fix = write it after the colon, or on the next line with more spaces before it
syntax-wrong-indentation = this line does not fit the indentation of the lines above it
syntax-wrong-indentation-fix = start all lines of a block with the same spaces, and do not mix tabs and spaces
syntax-stray-else = `{ $keyword }` must follow an `if` that has an indented block
syntax-stray-else-fix = write the body of `if` on its own lines, and indent this word exactly like that `if`
syntax-stray-break = `{ $keyword }` can stand only inside a loop
syntax-stray-break-fix = the loops are `for`, `while` and `repeat`; a trial cannot leave a loop that stands around `trials`
syntax-stray-return = `return` can stand only inside a function
syntax-stray-return-fix = indent it below `def`; in the body of `trials`, use `let` for a result
syntax-inner-def = `def` cannot stand inside another statement
syntax-inner-def-fix = define the function first, outside every block
syntax-bad-parameters = the names of the parameters must follow in brackets, with commas between them
syntax-keyword-as-name-fix = this word starts a statement; choose another name
syntax-name-twice = the name `{ $name }` stands here twice
syntax-name-twice-fix = give one of them another name
syntax-dependent-loops = in `trials`, the values of one `for` cannot depend on `{ $name }` of another
syntax-dependent-loops-fix = write the first `for` as a loop around `trials`
syntax-double-quotes-fix = put a text in straight double quotes: "text"
syntax-whole-division-fix = there is no `//`; write `(a - a % b) / b` to divide without a remainder
syntax-method-fix = values have no methods; write `lower(text)`, or `let xs = xs + [x]` to add to a list
