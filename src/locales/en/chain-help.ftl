### The help of Word chain.

# .invitation is a command that works in a new session. The banner shows it.
# Name a theme of your own language in it, such as it-animals.
chain-help-game = Word chain
    .invitation = chain new en-animals
    .rules =
        The bot says a word of the theme, and then you take turns. Each word must belong to the theme, be unused, and start with the last letter of the word before it. If a word is refused, you try again. A player who has no word of the list left loses.

        Case, Latin accents, the dots of ё, spaces and hyphens do not matter. The letters ь, ъ and ы at the end of a word are passed over, so Казань ends in н.

        Themes 1 to 3 are the short lists of the original exercise. The other themes also accept everyday words, other names and plurals. `chain new` lists the themes. In the shell, you can type your word without `say`.

chain-help-skip = Pass over these letters at the end of a word. The default is ьъы.

chain-help-new = Start a game, or list the themes.
    .theme = The theme. Without one, the game uses your own list, or the themes are listed.
    .bot = Your opponent: `first`, `random`, `perfect` or your own function, as in `chain match`. The default is `first` on themes 1 to 3, and `random` on other lists.
    .start = The first word, or `me` if you want to start.
    .players = The names of teams that play each other, without a bot.
    .lenient = Also pass over a last letter with which no word of the list starts. This is the default on every theme except 1 to 3.
    .strict = Turn `lenient` off.
chain-help-load = Read a word list from a file.
    .column = The column of a table that holds the words: a heading, a number, or `all` for every cell.
    .accents = Whether accents make letters different.
    .accents-ignore = caña and cana are the same word.
    .accents-strict = caña and cana are two words, and ñ is a letter of its own.
    .numbers = What to do with numbers beside the words. By default the file decides.
    .numbers-keep = They are part of the words, as in Apollo 11.
    .numbers-drop = They are counts, and are left out.
    .header = Whether the first row is a header. By default its headings decide.
    .header-yes = The first row is a header.
    .header-no = The first row is an entry.
    .articles = What to do with the article in "der Hund". By default it is left out if many words have one.
    .articles-keep = It is part of the word.
    .articles-drop = It is left out.
chain-help-say = Say a word.
chain-help-show = Show the chain so far.
chain-help-words = List the unused words.
    .letter = List only the words that start with this letter.
chain-help-add = Add a word to the list, also during a game.
chain-help-remove = Remove a word from the list, also during a game.
chain-help-hint = Suggest the best word.
    .why = Also show the opponent's replies, and a winning answer to each.
chain-help-resign = Give up the game.
chain-help-pass = Pass a team's turn. The game ends when all have passed.
chain-help-solve = Prove which words win, and which letters are traps.
    .effort = The number of positions that the search may look at.
chain-help-longest = Find the longest chain that the list allows.
chain-help-match = Let two bots play one game on the list in play.
    .first = The bot that says the first word. `first` says the first possible word of the list, `random` any possible word, and `perfect` a winning word whenever it can prove one. Your own function gets a turn with `words`, `unused` and `said`, and returns a word.
    .second = The other bot.
