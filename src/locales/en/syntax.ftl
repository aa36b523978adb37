### Syntax errors in statements and expressions.

syntax-missing-colon = a colon and a space are missing before the commands
syntax-missing-body = there is no command after the colon
syntax-missing-equals = `=` is missing after the name
syntax-missing-values = `in` and at least one value must follow the name
syntax-missing-name = a name is missing here
syntax-bad-name = { $name } cannot be a name
syntax-bad-name-fix = use letters, digits and _, do not start with a digit, and do not use `true`, `false`, `null`, `and`, `or`, `not` or `in`
syntax-blocks-too-deep = more than { $most } statements are inside each other
syntax-blocks-too-deep-fix = put the inner statements into a file, and use `run FILE`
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
