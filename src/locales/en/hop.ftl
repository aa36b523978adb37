### The replies of Texthopsen. Bella and Amira are two frogs, and their names are not translated.

## Results

hop-result =
    { $rounds ->
        [one] { $winner } wins after { $rounds } round, on a text of { $letters } letters.
       *[other] { $winner } wins after { $rounds } rounds, on a text of { $letters } letters.
    }
hop-other-rules =
    { $rounds ->
        [one] With `rules={ $rules }`, { $winner } wins after { $rounds } round.
       *[other] With `rules={ $rules }`, { $winner } wins after { $rounds } rounds.
    }
# $first and $last are the numbers of two letters, and the whole text has $total letters.
hop-excerpt = The excerpt is letters { $first } to { $last } of { $total }.
hop-random = The letters are drawn at random, with the frequencies of the last text.
# $count is at least 2.
hop-loaded = Loaded a text of { $count } letters. `hop` races it, and `hop trace` shows each hop.
hop-more-lines =
    { $count ->
        [one] … and { $count } more line
       *[other] … and { $count } more lines
    }

## `hop trace`

hop-column-round = Round
hop-column-letter = Letter
hop-column-value = Value
# The number of the letter on which a hop lands.
hop-column-to = To
# It stands in the column To when a hop lands past the last letter.
hop-out = out
hop-never-merge = The two paths never meet, so the race is not decided before the last hop.
# $letter is the number of a letter. $bella and $amira are numbers of hops.
hop-merge =
    { $bella ->
        [one] The paths meet (<key>*</key>) on letter { $letter }, Bella's after { $bella } hop and Amira's after { $amira }.
       *[other] The paths meet (<key>*</key>) on letter { $letter }, Bella's after { $bella } hops and Amira's after { $amira }.
    }
hop-merge-lead = From there both make the same hops, so { $leader } keeps her lead (the Kruskal count).
hop-merge-tie = From there both make the same hops, and <first>Bella</first> hops first (the Kruskal count).

## `hop starts`. A start is the number of the letter on which a race begins.

hop-column-start = Start
hop-column-hops = Hops
# The first other path that the path of this start meets.
hop-column-joins = Joins
hop-joins = start { $start } on letter { $letter }
hop-joins-none = no other start
hop-starts-merge = All these paths meet on letter { $letter } of { $total }, so the rest of the text does not change who is ahead.
hop-starts-do-not-merge = These paths do not all meet before the text ends.
hop-starts-equal = Every start needs the same number of hops, so the one who hops first wins.
hop-starts-differ =
    { $count ->
        [one] The starts differ by up to { $count } hop.
       *[other] The starts differ by up to { $count } hops.
    }
# $starts is a list of $count numbers.
hop-starts-best =
    { $count ->
        [1] The best start is { $starts }.
       *[other] The best starts are { $starts }.
    }
