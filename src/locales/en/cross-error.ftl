### The errors and warnings of Crosswords.
### A comb is the layout of the original exercise: one across word, with down words through it.

## Making a puzzle

cross-error-comb-words = only a free puzzle can have a chosen number of words
cross-error-comb-words-fix = add `style=free`
cross-error-no-long-word =
    { $count ->
        [one] a comb needs a word of { $count } letter or more, and the list has none
       *[other] a comb needs a word of { $count } letters or more, and the list has none
    }
cross-error-no-long-word-fix = add a longer word, or use `cross new style=free`
# $words are the long words of the list.
cross-error-no-comb = the list allows no comb: there are too few words that can cross { $words } at every second or third letter
cross-error-no-comb-fix = add words that share letters with the long words, or use `cross new style=free`
cross-error-short-words = no word of the list has two letters or more
cross-error-short-words-fix = load a list with longer words

## Warnings about a new puzzle

cross-error-short-list =
    { $count ->
        [one] the list has only { $count } word
       *[other] the list has only { $count } words
    }
cross-error-left-out-short =
    { $count ->
        [one] { $words } is left out, because it fills only one cell
       *[other] { $words } are left out, because each fills only one cell
    }
cross-error-left-out-unshared =
    { $count ->
        [one] { $words } is left out, because it has no letter in common with the grid
       *[other] { $words } are left out, because they have no letter in common with the grid
    }
cross-error-left-out-no-room =
    { $count ->
        [one] { $words } is left out, because at every possible crossing it would touch another word
       *[other] { $words } are left out, because at every possible crossing they would touch another word
    }
cross-error-right-to-left = a { $ending } file cannot hold a crossword that is read from right to left

## Solving

cross-error-no-puzzle = there is no puzzle yet
cross-error-no-puzzle-fix = make one with `cross new`
cross-error-unknown-label = no word has the label { $label }
cross-error-unknown-label-fix = the labels are { $labels }
cross-error-two-words = an across word and a down word both have this number
cross-error-two-words-fix = write { $labels }
cross-error-nothing-hidden = there is no letter left to reveal
cross-error-nothing-hidden-fix = `cross show` lists the clues that are not solved, and `cross new` makes a new puzzle

## Exporting

cross-error-ending = the ending of this file name is not one of the formats
cross-error-ending-fix = end the name with { $endings }
cross-error-versions-format = a { $ending } file can hold only one version of a puzzle
cross-error-versions-format-fix = export to .pdf or .svg, or leave out `versions=`
cross-error-few-versions =
    { $count ->
        [one] only { $count } layout was found for these words
       *[other] only { $count } different layouts were found for these words
    }
cross-error-few-versions-fix = write `versions={ $count }`, or make a puzzle with more words
cross-error-long-title = the title is too long for the top of a page
cross-error-long-title-fix = write a shorter title
cross-error-format-fix = export to { $ending } instead
cross-error-puz-letter = { $place } has { $letter }, but the grid of a .puz file can hold only Western European letters
cross-error-puz-mixture = a .puz file cannot hold both { $accented } in its grid and { $letter } in { $place }
cross-error-puz-size = the grid is { $width } by { $height } cells, but in a .puz file a side has at most 255

## The values of $place above. $entry is such as "1 Across".

cross-error-place-title = the title
cross-error-place-clue = the clue of { $entry }
cross-error-place-answer = the answer to { $entry }
