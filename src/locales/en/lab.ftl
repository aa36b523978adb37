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
