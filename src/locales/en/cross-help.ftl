### The help of Crosswords.

# .invitation is a command that works in a new session. The banner shows it.
cross-help-game = Crosswords
    .invitation = cross new
    .rules =
        `cross new` makes a different crossword each time from a list of words and clues. The layout of the original exercise is a comb, which has four rules. (1) There is exactly one across word, and it has 8 letters or more. (2) Two neighbouring letters of it are never both crossed by a down word. (3) Of any three neighbouring letters, at least one is crossed. (4) All words are different. In the grid, Á is not A, and Ñ is not N.

        `cross new style=free` puts a whole list into one grid instead. Solve a puzzle with `answer`, or print it with `cross export`.

cross-help-new = Make a puzzle from the loaded list, or from the built-in list of your language.
    .solution = Also show the solution.
    .style = The layout.
    .style-comb = One across word with down words through it, as in the original exercise.
    .style-free = Many across and down words in one grid.
    .words = The number of words in a free puzzle. The default is the whole list if it has up to 100 words, and otherwise 30.
    .accents = Whether an answer needs its accents.
    .accents-loose = An answer may leave out accents: n is accepted for Ñ.
    .accents-strict = An answer must have its accents.
    .list = Use this built-in list and not the loaded one.
    .list-es = Spanish.
    .list-en = English.
    .list-it = Italian.
    .list-de = German.
    .list-ru = Russian.
cross-help-load = Read words and clues from a file.
    .word = The column of the words: its heading or its number. By default it is guessed.
    .clue = The column of the clues: its heading or its number. By default it is guessed.
    .separator = What stands between a word and its clue: bar, tab, semicolon, comma, dash, equals, colon, space, spaces, or any text. By default it is guessed.
    .alternatives = What to read of a word such as AC/DC. By default it is left out.
    .alternatives-first = Only the first part: AC.
    .alternatives-join = All parts as one answer: ACDC.
    .header = Whether the first row is a header. By default its headings decide.
    .header-yes = The first row is a header.
    .header-no = The first row is an entry.
    .articles = What to do with the article in "der Tisch". By default it is kept.
    .articles-keep = The answer is DERTISCH.
    .articles-drop = The answer is TISCH, and the article is shown with the clue.
cross-help-list = Show every word and clue of the list, as it was read.
cross-help-answer = Fill in a word.
    .label = The label of the word: H, 1, 2… in a comb, and 1a (across), 2d (down)… in a free puzzle.
    .word = Your answer. You may type ae, oe and ue for ä, ö and ü.
cross-help-show = Show the grid and the clues that are not solved yet.
    .label = If not all clues fit on the screen, start with this one.
    .solution = Also show the solution.
cross-help-hint = Reveal one letter.
    .label = The word to help with. The default is the first word that is not solved yet.
cross-help-solve = Reveal the whole solution.
cross-help-export = Write the puzzle to a file, to print, play or share it.
    .file = Its ending chooses the format: .pdf, .html, .svg, .ipuz or .puz.
    .solution = Add the answer key on a page of its own. A web page also gets buttons that reveal answers.
    .wordbank = List the answers, so that students can choose from them.
    .title = The title. Put quotation marks around it if it has spaces.
    .paper = The size of the paper.
    .paper-a4 = 210 × 297 mm.
    .paper-letter = 8.5 × 11 inches.
    .versions = Print the same words in this many different layouts, with all the answer keys at the end. Only for .pdf and .svg.
