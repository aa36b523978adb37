### The warnings of Guess Who.

## Reading a table

who-warning-twins = { $names } are twins: no question separates them
who-warning-row-skipped = the row { $row } is skipped, because it is not a character
who-warning-no-values = { $name } has no values, but is read as a character
who-warning-short-row = the row of { $name } has too few cells, so the missing cells are read as empty
who-warning-no-heading = column { $number } is skipped, because it has no heading
who-warning-row-numbers = column { $number } is skipped, because it only numbers the rows
who-warning-header-like-character = this row is read as the header, but it looks like a character
who-warning-not-yes-or-no = { $value } is neither yes nor no, so { $attribute } is not a yes/no attribute

## Playing and editing

who-warning-unused-value = nobody has { $attribute } { $value }; the values in the table are { $values }
who-warning-new-value = { $value } is a new value of { $attribute }; the values so far were { $values }
who-warning-inexact-bot = the table is too large to solve exactly, so the bot's play is not proven best
