### Reading a list of words and clues.

## How the list was read

cross-list-loaded =
    { $count ->
        [one] Loaded { $count } word with its clue:
       *[other] Loaded { $count } words with clues. The list starts like this:
    }
cross-list-next = Try `cross new` or `cross new style=free`. `cross list` shows every entry.
cross-list-count =
    { $count ->
        [one] { $count } answer
       *[other] { $count } different answers
    }
# $column is one of the next two messages.
cross-list-word-column = The words are from { $column }.
cross-list-clue-column = The clues are from { $column }. To choose other columns, give `word=` and `clue=` to `cross load`.
cross-list-column = column { $number }
cross-list-headed-column = column { $number } ({ $heading })
cross-list-shortened =
    { $count ->
        [one] Remarks and synonyms are left out: { $word } is read as { $answer }.
       *[other] Remarks and synonyms are left out of { $count } words: for example, { $word } is read as { $answer }.
    }
cross-list-articles-kept = Many words have an article, which goes into the grid too; `cross load` with `articles=drop` shows it with the clue instead.

## Warnings. The file and the line stand before each.

cross-list-skipped-no-clue = { $word } is skipped, because it has no clue
cross-list-skipped-unclear = { $word } is skipped, because it may be one answer or several; add `alternatives=first` to read only the first part, or `alternatives=join` to read all parts as one answer
cross-list-skipped-too-wide = { $line } is skipped, because it has more cells than the other rows; put quotes around a text that contains the separator
cross-list-skipped-no-word = { $line } is skipped, because it has no word
cross-list-skipped-too-long = { $word } is skipped, because an answer may have at most { $limit } letters
cross-list-skipped-no-letters = { $word } is skipped, because it has no letters
cross-list-skipped-character = { $word } is skipped, because a grid cannot hold the character { $character }
cross-list-clue-has-answer = the clue for { $word } contains its own answer

## Errors

cross-list-no-clues = no words with clues were found
cross-list-no-clues-fix = write lines such as `CAT|It purrs`, or name the separator, as in `separator=space`
cross-list-unclear-fix = add `alternatives=first` to read only the first part, or `alternatives=join` to read all parts as one answer
cross-list-same-column = the words and the clues cannot be in the same column
cross-list-same-column-fix = give `word=` and `clue=` different columns
cross-list-several-clues = several columns could hold the clues
cross-list-several-clues-fix = type { $command } with { $choices }; the words are read as with { $word }
