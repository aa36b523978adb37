### The errors of Guess Who. A message whose id ends in -fix says how to fix the error above it.

## Reading a table

who-error-no-characters = the file has no table of characters
who-error-no-header = this row holds values, not headings
# The fix for the two errors above.
who-error-table-form = a table has a header row such as Name;Hat;Hair, and then a row for each character
who-error-repeated-heading = two columns have the heading { $heading }
who-error-repeated-heading-fix = rename one of them, or add a header row
who-error-extra-cell =
    { $count ->
        [one] { $cell } is outside the table, which has { $count } column
       *[other] { $cell } is outside the table, which has { $count } columns
    }
who-error-extra-cell-fix = remove it, give its column a heading, or put quotes around a value that contains the separator
who-error-short-row = this row has fewer cells than the header, so it is not clear which value is missing
who-error-short-row-fix = add the value, or a separator for an empty cell
who-error-formula = cell { $cell } has a formula with no stored value
who-error-formula-fix = open the workbook in a spreadsheet program, and save it again
who-error-other-separator = this row has another separator than the header
who-error-other-separator-fix = use one separator in all rows, or remove the row
who-error-no-name = this character has no name
who-error-no-name-fix = add a name or remove the row; if the names are in another column, use `who load` with `name=COLUMN`
who-error-repeated-name = the name { $name } is also on line { $line }
who-error-repeated-name-fix = give each character a different name; if the names are in another column, use `who load` with `name=COLUMN`
who-error-too-many-cells = the table is too large: it may have at most { $count } cells

## Questions

who-error-unknown-attribute = unknown attribute { $name }
who-error-attributes-fix = this table has { $attributes }
who-error-other-table-fix = this table has { $attributes }; the table of `who new table={ $table }` has { $name }
who-error-name-as-attribute-fix = a question cannot ask for a name; against the bot, use `guess NAME`
who-error-needs-value = this question needs a value of { $attribute }
who-error-not-numeric = { $attribute } cannot be compared with a number, because it has the value { $value }
# The fix for the two errors above.
who-error-try = try { $examples }
who-error-not-a-number = { $text } cannot be read as a number
who-error-or-equal = a question cannot use `>=` or `<=`
who-error-comparison-fix = write `>` or `<` and then a number without digit groups, such as `Age>20` or `Height<1.65`
who-error-no-questions = the file has no questions
who-error-no-questions-fix = write one question on each line, such as Barba=SI
who-error-too-many-names = the reply would be too large: it would list more than { $count } names
who-error-too-many-names-fix = use fewer questions or a smaller table

## Playing

who-error-unknown-character = nobody is called { $name }
who-error-unknown-character-fix = `who show all` lists the characters that are left
who-error-no-secret = this game has no secret character to guess
who-error-no-secret-fix = start such a game with `who new secret`
who-error-not-asked = the bot has not asked a question
who-error-not-asked-fix = it asks after `who new think`, and after each `ask` in `who new duel`
who-error-bot-waits = the bot is waiting for your answer
who-error-bot-waits-fix = type `yes` or `no`, or start again with `who new`

## Solving

who-error-nobody-left = nobody is left, so there is no tree
who-error-nobody-left-fix = go back with `undo`, or start again with `who new`
who-error-not-svg = the tree can be written only as SVG
who-error-not-svg-fix = end the file name with .svg
who-error-duel-too-large = this table is too large to solve the duel exactly
who-error-duel-too-large-fix = use fewer characters or attributes, or try `who tree`

## Editing

who-error-set-form = `who set` needs a character's name and then one new value
who-error-set-form-fix = write it like `who set Max Occhiali=SI`
who-error-set-yes-no = { $attribute } is a yes/no attribute, so it cannot be { $value }
who-error-set-yes-no-fix = give `yes` or `no`
who-error-add-form = `who add` needs a new name, and a character whose values it copies
who-error-add-form-fix = write it like `who add Ada like=Anita`
who-error-name-taken = the table already has a character called { $name }
who-error-name-taken-fix = choose another name, or change that character with `who set`
who-error-last-character = this is the last character, and a table cannot be empty
who-error-last-character-fix = first add another character with `who add`
