# Testing and marking programs for Guess Who. "The program" is a student's program, and "the roster"
# is the list of all characters that it prints first.

## What a case tests. Each line says what a right program does.

who-exercise-check-example = Makes no other mistake in the example of the exercise
who-exercise-check-roster = Lists all the characters first
who-exercise-check-lists = After each question, lists those who match all the questions so far
who-exercise-check-ordinary = Plays a game with random questions
who-exercise-check-one-left = Wins when one character is left
who-exercise-check-several-left = Loses when several characters are left
who-exercise-check-one-then-nobody = Loses when nobody is left
who-exercise-check-last-column = Reads the last column, which ends in a line break
who-exercise-check-one-left-early = Goes on when one character is left early
who-exercise-check-nobody-left-early = Keeps the list empty once nobody is left
who-exercise-check-every-attribute = Answers a question about each attribute
# NO is a value in the file, and is not translated.
who-exercise-check-no = Answers questions that ask for NO

## Wrong lists. A message with "-slip-" is a short title.

who-exercise-slip-no-names = No names found
who-exercise-no-names = The output has no name of a character.
who-exercise-slip-wrong-roster = Wrong list of all characters
who-exercise-wrong-roster = The output should start with a list of all the characters.
who-exercise-slip-wrong-list = Wrong list after a question
who-exercise-wrong-list = The list after question { $number } ({ $attribute }) is wrong.
who-exercise-names-missing =
    { $count ->
        [one] { $names } is missing.
       *[other] { $names } are missing.
    }
who-exercise-names-extra =
    { $count ->
        [one] { $names } is listed, but was ruled out.
       *[other] { $names } are listed, but were ruled out.
    }
who-exercise-extra-names-why = After the list of the last question, the output has more names: { $names }.
who-exercise-slip-missing-list = Stops early
who-exercise-missing-list = The list after question { $number } ({ $attribute }) is missing. It should have { $names }.

## Wrong verdicts

who-exercise-nobody-left = Nobody is left at the end, so the player loses.
who-exercise-one-left = Only { $name } is left at the end, so the player wins.
who-exercise-several-left =
    { $count ->
        [one] { $count } character is left at the end, so the player loses.
       *[other] { $count } characters are left at the end, so the player loses.
    }
who-exercise-slip-wrong-verdict = Wrong verdict
who-exercise-says-won = The program says that the player wins.
who-exercise-says-lost = The program says that the player loses.
who-exercise-slip-no-verdict = No verdict
who-exercise-no-verdict = The program does not say so.
who-exercise-slip-early-verdict = Gives the verdict too early
who-exercise-early-verdict = The program says that the player wins before the last question, but the game is lost at the end.

## The wording of the original exercise

who-exercise-line-missing = The output ends where the original exercise prints { $expected }.
who-exercise-line-extra = Nothing should follow the verdict, but the output goes on with { $found }.

## Known mistakes. The message is a short title, and `.advice` follows the wrong result.

who-exercise-slip-nobody-left-wins = Wins when nobody is left
    .advice = The player wins only if exactly one character is left.
who-exercise-slip-several-left-win = Wins when several characters are left
    .advice = The player wins only if exactly one character is left.
who-exercise-slip-forgets-earlier-questions = Forgets the earlier questions
    .advice = The program seems to filter all the characters each time. Each question filters only those who are still left.
who-exercise-slip-keeps-list-if-empty = Ignores a question that nobody matches
    .advice = The program seems to keep the old list when nobody matches. In that case nobody is left.
who-exercise-slip-stops-at-one = Stops when one character is left
    .advice = The program seems to stop when one character is left. The verdict comes only after the last question.
who-exercise-slip-skips-last-question = Skips the last question
    .advice = The program seems to skip the last line of the file of questions.
who-exercise-slip-skips-first-question = Skips the first question
    .advice = The program seems to skip the first line of the file of questions. That file has no header.
who-exercise-slip-line-break-in-last-column = Keeps the line break in the last column
    .advice = No value of the last column ever matches. Remove the line break at the end of each line before you split the line.
who-exercise-slip-loses-first-character = Loses the first character
    .advice = The program seems to skip two lines at the start of the table. Only the first line is the header.
who-exercise-slip-loses-last-character = Loses the last character
    .advice = The program seems to skip the last line of the table.
who-exercise-slip-removes-while-looping = Removes from a list while looping over it
    .advice = The program seems to remove characters from the list that it is looping over, so the loop misses the next one. Build a new list.

## Errors in the teacher's case

who-exercise-error-expected = this file does not list the characters as the original exercise does
who-exercise-error-expected-fix = put personaggi.txt and domande.txt into the folder of the case

