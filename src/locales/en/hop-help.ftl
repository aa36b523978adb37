### The help of Texthopsen.

# .invitation is a command that works in a new session. The banner shows it.
hop-help-game = Texthopsen
    .invitation = hop trace
    .rules =
        Only the letters of a text count. Bella starts on the first letter, and Amira on the second. In each round, first Bella and then Amira hops forward by the value of the letter that she stands on (a=1 … z=26). The first who hops past the last letter wins.

        There are three rule sets. `rules=latin`, the default, is the rule that the original exercise states: ä, ö, ü and ß become ae, oe, ue and ss. `rules=bwinf` is the rule of the competition: these four letters are worth 27 to 30.

        `rules=legacy` also counts each line break as the letter n, so its result depends on where the lines break. The program of the original exercise does this by mistake. That is why the exercise gives 79 rounds for its first example, although its rule gives 82.

hop-help-hop = Race Bella and Amira through a text.
    .file = The file to race. 1 to 5 mean hopsen1.txt to hopsen5.txt, and - is standard input. The default is the last text.
    .text = Race this text.
    .excerpt = Race only this many letters, from a random place in the text.
    .random = Race this many random letters, with the frequencies of the text. Use this for experiments.
    .trace = Mark each letter on which somebody lands, and list the rounds.
    .starts = Compare the races from each of the first ten letters.
hop-help-rules = Which characters count as letters.
    .latin = ä, ö, ü and ß become ae, oe, ue and ss.
    .legacy = As latin, and each line break counts as the letter n.
    .bwinf = ä, ö, ü and ß are worth 27 to 30.
hop-help-load = Read a text for `hop` to race.
hop-help-new = Race the built-in text.
hop-help-show = Show the last text.
hop-help-hint = Do the same as `hop starts`.
hop-help-solve = Do the same as `hop trace`.
