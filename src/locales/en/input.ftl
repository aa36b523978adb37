### How a file was read, and warnings about its lines. The file and the line stand before each warning.

input-encoding = Read with the encoding { $encoding }.
input-separator = Read with a separator.
    .bar = Read with a bar (|) as the separator.
    .tab = Read with a tab as the separator.
    .semicolon = Read with a semicolon as the separator.
    .comma = Read with a comma as the separator.
    .dash = Read with a dash as the separator.
    .equals = Read with an equals sign as the separator.
    .colon = Read with a colon as the separator.
    .spaces = Read with two or more spaces as the separator.
    .space = Read with the first space of each line as the separator.
input-separator-text = Read with { $text } as the separator.

input-title-skipped = { $title } is skipped, because it looks like a title
input-heading-skipped = { $line } is skipped, because it looks like a heading or a comment
input-unclear-space = { $line } is skipped, because it is not clear where its word ends; put a | between the word and its clue on every line
input-header-skipped = { $line } is skipped, because it looks like a header; if it is an entry, add `header=no`
input-mixed-alphabets = { $word } mixes Cyrillic and Latin letters
# $count is the number of sheets in $others.
input-sheets-not-read =
    { $count ->
        [one] only the sheet { $sheet } is read, and the sheet { $others } is not
       *[other] only the sheet { $sheet } is read, and the sheets { $others } are not
    }
input-formula-without-value = cell { $cell } has a formula with no stored value, so it is read as empty; open the workbook in a spreadsheet program and save it again
