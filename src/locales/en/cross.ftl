### The replies of Crosswords.
### A label names a word of the puzzle: H, 1, 2… in a comb, and 1a (across), 2d (down)… in a free
### puzzle. Labels are the same in every language.

cross-no-puzzle = There is no puzzle yet. `cross new` makes one.
# $letters is a list such as "A, B and C".
cross-wrote-versions = Wrote { $file } with the versions { $letters }. The answer keys are on its last pages.

## The puzzle. The two headings are also used on worksheets and on the web page.

cross-across = Across
cross-down = Down
cross-solution = Solution
# Follows a clue, and says in which row and column its word starts. Keep it short.
cross-clue-place = at { $row },{ $column }
# The last line of a narrow list of clues. Keep it short.
cross-more-clues =
    { $count ->
        [one] { $count } more clue: `cross show { $label }`
       *[other] { $count } more clues: `cross show { $label }`
    }
# Keep each line within 80 columns. The first label of a comb is H, and in a free puzzle it looks like 3a.
cross-how-to-play =
    { $label ->
        [H] Play with `answer { $label } WORD` and `hint`, or print it: `cross export puzzle.pdf`.
       *[other]
            Play with `answer { $label } WORD` and `hint`, or print it: `cross export puzzle.pdf`.
            After a number, the letter a means across, and d means down.
    }
# A comb is the layout of the original exercise: one across word, with down words through it.
cross-comb-uses-few =
    { $count ->
        [one] This puzzle has { $used } of the { $count } word. `cross new style=free` uses them all.
       *[other] This puzzle has { $used } of the { $count } words. `cross new style=free` uses them all.
    }

## Answers and hints

cross-right = <good>Right:</good> { $label } is { $answer }.
cross-hint = Letter { $position } of { $label } is <key>{ $letter }</key>.
cross-solved = <good>Solved!</good> `cross new` makes another puzzle.
cross-revealed = This is the solution. `cross new` makes another puzzle.
cross-wrong-word = <bad>No:</bad> { $label } is not { $word }.
cross-wrong-accents = <bad>No:</bad> accents count in this puzzle, so check them.
# $typed is the number of letters in the player's $word.
cross-wrong-length =
    { $count ->
        [one] <bad>No:</bad> { $label } has { $count } letter, and { $word } has { $typed }.
       *[other] <bad>No:</bad> { $label } has { $count } letters, and { $word } has { $typed }.
    }
cross-wrong-advice = <quiet>`hint { $label }` reveals a letter.</quiet>
