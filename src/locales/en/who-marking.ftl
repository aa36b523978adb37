# Testing and marking programs for Guess Who. "The program" is a student's program, and "the roster"
# is the list of all characters that it prints first.

## What a case tests. Each line says what a right program does.

who-marking-check-example = Plays the example of the exercise
who-marking-check-one-left = Wins when one character is left
who-marking-check-several-left = Loses when several characters are left
who-marking-check-one-then-nobody = Loses when one character is left, and then nobody
who-marking-check-last-column = Reads the last column, which ends in a line break
who-marking-check-one-left-early = Goes on when one character is left early
who-marking-check-nobody-left-early = Loses when nobody is left early
who-marking-check-every-attribute = Answers a question about each attribute
# NO is a value in the file, and is not translated.
who-marking-check-no = Answers questions that ask for NO

## Wrong lists. A message without "-why" is a short title.

who-marking-no-names = No names found
who-marking-no-names-why = The output has no name of a character.
who-marking-wrong-roster = Wrong list of all characters
who-marking-wrong-roster-why = The output should start with a list of all the characters.
who-marking-wrong-list = Wrong list after a question
who-marking-wrong-list-why = The list after question { $number } ({ $attribute }) is wrong.
who-marking-names-missing =
    { $count ->
        [one] { $names } is missing.
       *[other] { $names } are missing.
    }
who-marking-names-extra =
    { $count ->
        [one] { $names } is listed, but was ruled out.
       *[other] { $names } are listed, but were ruled out.
    }
who-marking-extra-names-why = After the list of the last question, the output has more names: { $names }.
who-marking-missing-list = Stops early
who-marking-missing-list-why = The list after question { $number } ({ $attribute }) is missing. It should have { $names }.

## Wrong verdicts

who-marking-nobody-left = Nobody is left at the end, so the player loses.
who-marking-one-left = Only { $name } is left at the end, so the player wins.
who-marking-several-left =
    { $count ->
        [one] { $count } character is left at the end, so the player loses.
       *[other] { $count } characters are left at the end, so the player loses.
    }
who-marking-wrong-verdict = Wrong verdict
who-marking-says-won = The program says that the player wins.
who-marking-says-lost = The program says that the player loses.
who-marking-no-verdict = No verdict
who-marking-no-verdict-why = The program does not say so.
who-marking-early-verdict = Gives the verdict too early
who-marking-early-verdict-why = The program says that the player wins before the last question, but the game is lost at the end.

## The wording of the original exercise

who-marking-line-missing = The output ends where the original exercise prints { $expected }.
who-marking-line-extra = Nothing should follow the verdict, but the output goes on with { $found }.

## Known mistakes. The message is a short title, and `.advice` follows the wrong result.

who-marking-nobody-left-wins = Wins when nobody is left
    .advice = The player wins only if exactly one character is left.
who-marking-several-left-win = Wins when several characters are left
    .advice = The player wins only if exactly one character is left.
who-marking-forgets-earlier-questions = Forgets the earlier questions
    .advice = The program seems to filter all the characters each time. Each question filters only those who are still left.
who-marking-keeps-list-if-empty = Ignores a question that nobody matches
    .advice = The program seems to keep the old list when nobody matches. In that case nobody is left.
who-marking-stops-at-one = Stops when one character is left
    .advice = The program seems to stop when one character is left. The verdict comes only after the last question.
who-marking-skips-last-question = Skips the last question
    .advice = The program seems to skip the last line of the file of questions.
who-marking-skips-first-question = Skips the first question
    .advice = The program seems to skip the first line of the file of questions. That file has no header.
who-marking-line-break-in-last-column = Keeps the line break in the last column
    .advice = No value of the last column ever matches. Remove the line break at the end of each line before you split the line.
who-marking-loses-first-character = Loses the first character
    .advice = The program seems to skip two lines at the start of the table. Only the first line is the header.
who-marking-loses-last-character = Loses the last character
    .advice = The program seems to skip the last line of the table.
who-marking-removes-while-looping = Removes from a list while looping over it
    .advice = The program seems to remove characters from the list that it is looping over, so the loop misses the next one. Build a new list.

## Errors in the teacher's case

who-marking-error-expected = this file does not list the characters as the original exercise does
who-marking-error-expected-fix = put personaggi.txt and domande.txt into the folder of the case

