### The help of Texthopsen.

# .invitation is a command that works in a new session. The banner shows it.
hop-help-game = Texthopsen
    .invitation = hop trace
    .rules =
        Only a text's letters count. Bella starts on the first and Amira on the second. In each round Bella, then Amira, hops on by the value of the letter she stands on (a=1 … z=26). The first to hop past the last letter wins.

        rules=latin, the default, is the sheet's stated rule: ä, ö, ü and ß become ae, oe, ue and ss. rules=bwinf is the competition's own: they are worth 27 to 30.

        rules=legacy is latin with each line break counted as the letter n. That is what the sheet's program does by accident: it turns its list of lines into a string, where each \n leaves an n. So the sheet prints 79 rounds for its first example, where its rule gives 82.
