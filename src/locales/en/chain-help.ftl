### The help of Word chain.

# .invitation is a command that works in a new session. The banner shows it.
chain-help-game = Word chain
    .invitation = chain new en-animals
    .rules =
        The bot opens with a word of the theme. Each word must be in the theme, be unused, and start with the last letter of the word before. A refused word costs nothing. Whoever has no word left loses.

        Case, ё, Latin accents, spaces and hyphens do not matter. Final letters in the skip set (ьъы unless you say otherwise) are passed over: Казань ends in н.

        Themes 1 to 3 are the sheet's short lists; `chain new` lists the large ones. In the shell, just type your word.
