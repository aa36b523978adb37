### Guess Who: the replies of `who hint`, `who tree`, `who isolate` and `who odds`.

## Hints

who-solver-heading-question = Question
# For how many characters the answer is yes, and for how many it is no.
who-solver-heading-yes = Yes
who-solver-heading-no = No
who-solver-heading-bits = Bits
# How many questions are still needed. The legend below repeats this heading.
who-solver-heading-needed = Needed
who-solver-hint-legend = Bits is the information in the answer. Needed is the average number of questions to finish, including this one.
# $commands is one command, or a list of equally good commands.
who-solver-best = Best: { $commands }
who-solver-best-found = The table is too large for a proof. Best found: { $command }
who-solver-hint-nobody = Nobody is left, so no question helps. `undo` takes a question back.
who-solver-hint-one = No question is needed, because only { $name } is left.
who-solver-hint-twins = No question helps, because { $names } are twins.

## The decision tree

who-solver-tree-title = Guess Who: a decision tree
# $question looks like Barba=SI.
who-solver-tree-question = { $question }?
who-solver-levels-shown =
    { $count ->
        [one] Only the first level is shown. `who tree tree.svg` draws all levels.
       *[other] Only the first { $count } levels are shown. `who tree tree.svg` draws all levels.
    }
who-solver-tree-proven = <good>This tree is proven best.</good>
who-solver-tree-inexact = <warning>This tree is inexact: a better one may exist.</warning>
# $total is the sum, over all characters, of the questions that find the character.
who-solver-tree-cost =
    It needs { $total ->
        [one] { $total } question
       *[other] { $total } questions
    } for { $characters ->
        [one] { $characters } character
       *[other] { $characters } characters
    }: { $average } on average, and { $worst } at most.

## Isolating a character: asking until only this character is left

who-solver-left = <quiet>{ $count } left</quiet>
who-solver-isolated =
    { $count ->
        [one] It takes { $count } question to isolate { $name }.
       *[other] It takes { $count } questions to isolate { $name }.
    }
who-solver-fewest = Fewer questions are not enough.
who-solver-maybe-fewer = Fewer questions might be enough, because the search stopped at its limit.
# $count is the number of $twins.
who-solver-not-isolated =
    { $count ->
        [one] { $name } cannot be isolated, because the twin { $twins } is always left too.
       *[other] { $name } cannot be isolated, because the twins { $twins } are always left too.
    }
who-solver-only-twins-left =
    { $count ->
        [one] It takes { $count } question to rule out everybody else.
       *[other] It takes { $count } questions to rule out everybody else.
    }

## The odds of a duel. A pair of secrets is one secret character for each of the two players.

who-solver-heading-wins = Wins
who-solver-percent = { $number }%
who-solver-odds-of-first =
    { $pairs ->
        [one] If both sides play perfectly, the first player wins { $wins } of { $pairs } pair of secrets ({ $percent }).
       *[other] If both sides play perfectly, the first player wins { $wins } of { $pairs } pairs of secrets ({ $percent }).
    }
who-solver-your-odds =
    { $pairs ->
        [one] If both sides play perfectly, you win { $wins } of { $pairs } pair of secrets ({ $percent }).
       *[other] If both sides play perfectly, you win { $wins } of { $pairs } pairs of secrets ({ $percent }).
    }
