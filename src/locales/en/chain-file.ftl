### Reading a word list from a file.

## How the file was read

chain-file-hunspell = Read as a Hunspell dictionary, without the flags after the words.
chain-file-counts = The numbers beside the words are taken as counts and left out; `numbers=keep` keeps them.
chain-file-column = The words are in the column { $column }.

## Errors

chain-file-no-words = the file has no words
chain-file-no-words-fix = write one word on each line
chain-file-not-separated = the words are not separated
chain-file-not-separated-fix = write one word on each line, or put commas between the words
chain-file-several-columns = several columns could hold the words
chain-file-no-such-column = no column has the heading or number { $column }
# $options is a list such as "`column=city` or `column=country`".
chain-file-choose-column = add { $options }; if the table has no header, give a number, as in `column=1`; if every cell is a word, add `column=all`

## Warnings

chain-file-perhaps-heading = { $word } is taken as a word; if it is a heading, add `column={ $column }`
chain-file-header-skipped = { $header } is skipped as a header
chain-file-taken-as-one-word = { $word } is taken as one word
chain-file-comment-skipped = { $word } is skipped as a comment or a heading
chain-file-too-long = { $word } is skipped, because a word has at most { $most } characters
chain-file-no-letters = { $word } is skipped, because it has no letters
chain-file-numbers-kept = the numbers are taken as part of the words; if they are counts, add `numbers=drop`
# $pairs is a list such as "caña = cana and peña = pena".
chain-file-merged-accents =
    { $count ->
        [one] { $count } word differs from an earlier one only in its accents, so the two count as one word: { $pairs }; add `accents=strict` to keep them apart
       *[other] { $count } words differ from earlier ones only in their accents, so each pair counts as one word: { $pairs }; add `accents=strict` to keep them apart
    }
chain-file-merged =
    { $count ->
        [one] { $count } word is another spelling of an earlier one, so the two count as one word: { $pairs }
       *[other] { $count } words are other spellings of earlier ones, so each pair counts as one word: { $pairs }
    }
