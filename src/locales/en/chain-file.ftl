### Reading a word list from a file.

## How the file was read

chain-file-hunspell = Read as a Hunspell dictionary, without the flags after the words.
chain-file-counts = The numbers beside the words are taken as counts and left out; `numbers=keep` keeps them.
chain-file-articles-dropped = The articles before the words are left out; `articles=keep` keeps them.
chain-file-column = The words are in the column { $column }.
chain-file-column-number = The words are from column { $number }; `column=` chooses another, and `column=all` reads every cell.

## Errors

chain-file-no-words = the file has no words
chain-file-no-words-fix = write one word on each line
chain-file-not-separated = the words are not separated
chain-file-not-separated-fix = write one word on each line, or put commas between the words
chain-file-numbers-unclear = it is not clear whether the numbers belong to the words
chain-file-numbers-unclear-fix = add `numbers=keep` to `chain load` if they do, or `numbers=drop` if they are counts
chain-file-several-columns = several columns could hold the words
chain-file-choose-column = add { $options } to `chain load`; if every cell is a word, add `column=all`

## Warnings

chain-file-too-long = { $word } is skipped, because a word has at most { $most } characters
chain-file-no-letters = { $word } is skipped, because it has no letters
chain-file-several-items = { $line } is skipped, because it has several items; write one word on each line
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
