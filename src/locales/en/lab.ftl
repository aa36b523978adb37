### The command `lab`, which writes a folder of test cases for an exercise.

lab-help = Write test cases for an exercise.
    .game = The exercise: who, hop or cross.
    .dir = The folder for the cases.
    .cases = The number of cases.
    .current = Make the cases from the table, text or word list that the game uses now.

## The reply, and the README.md of the folder

lab-column-case = Case
lab-column-purpose = What it tests
lab-wrote =
    { $count ->
        [one] Wrote { $count } case and { $index }. To run programs on it: { $command }.
       *[other] Wrote { $count } cases and { $index }. To run programs on them: { $command }.
    }
lab-index-title = Test cases for `{ $game }`
lab-index-commands = These commands make the same cases again, run programs on them, and mark saved outputs for the first case:
lab-index-current = The first command needs the same table, text or word list to be loaded.

## Errors and warnings

lab-no-files = this exercise reads no files, so it needs no cases
lab-no-files-fix = `test { $game }` plays the programs, and `mark { $game }` judges their transcripts
lab-kept-folder = this case is no longer part of the lab, but it was kept because it has files that `lab` did not write

## What a case tests

lab-who-ordinary = Plays a game with random questions
lab-hop-whole-text = Races the whole text
lab-hop-line-breaks = Skips line breaks, which would change the result as the letter n
lab-hop-umlaut-values = Turns ä, ö, ü and ß into ae, oe, ue and ss
lab-hop-tie = Gives a tie to Bella, who hops first
lab-hop-umlauts = Does not drop ä, ö, ü and ß
lab-hop-capital-umlauts = Counts Ä, Ö and Ü like ä, ö and ü
lab-hop-accent = Skips é, which has no value
lab-cross-accents = Keeps Á apart from A, and Ñ from N
lab-cross-repeated-words = Uses a word only once when the list repeats it
lab-cross-uncrossable-letter = Leaves a letter uncrossed that no other word has
lab-cross-short-list = Finds a puzzle in a short list, where random choices may get stuck
lab-cross-ordinary = Makes a puzzle from an ordinary list
lab-cross-whole-list = Makes a puzzle from the whole list
lab-cross-no-puzzle = the loaded list allows no puzzle by the four rules
lab-cross-no-puzzle-fix = load a longer list, or leave out `current`
