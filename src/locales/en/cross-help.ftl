### The help of Crosswords.

# .invitation is a command that works in a new session. The banner shows it.
cross-help-game = Crosswords
    .invitation = cross new
    .rules =
        From lines of word|clue comes a different crossword each time. The sheet's style, the comb, has four rules: (1) exactly one across word, of 8 letters or more; (2) no two neighbouring letters of it are both crossed; (3) no three neighbouring letters of it are all uncrossed; (4) all words differ. Á is not A, and Ñ is not N.

        `cross new style=free` interlocks a whole list instead. Solve either with `answer`, or print it with `cross export`.
