# Testing and marking programs for Texthopsen. "The program" is a student's program.

## The lines of the tick list. Each says what a right program does.

hop-exercise-check-winner = Names the player who needs fewer hops
hop-exercise-check-ordinary = Makes no other mistake on ordinary texts
hop-exercise-check-long = Races a text of about 10,000 letters to its end
hop-exercise-check-same-letter = Lets both players stand on one letter
hop-exercise-check-every-line = Reads every line
hop-exercise-check-end = Ends the race when a player hops past the last letter
hop-exercise-check-ties = Gives a tie to Bella
hop-exercise-check-rounds = States the right number of rounds, or none
hop-exercise-check-whole-text = Races the whole text
hop-exercise-check-umlaut-values = Gives ä, ö, ü and ß their values
hop-exercise-check-line-breaks = Treats line breaks as the rules say
hop-exercise-check-punctuation = Skips spaces, digits and punctuation marks
hop-exercise-check-alphabet = Gives the letters a to z their values
hop-exercise-check-capitals = Counts a capital letter like its small letter

## Wrong results. A message with "-slip-" is a short title.

hop-exercise-slip-no-winner = No winner found
hop-exercise-no-winner = The output names no winner. It should say who wins: Bella (player 1) or Amira (player 2).
hop-exercise-slip-two-winners = Two different winners found
hop-exercise-two-winners = The output seems to name both Bella and Amira as the winner. With `strict`, only the sentence of the original exercise counts.
hop-exercise-slip-no-single-winner = No single winner
hop-exercise-no-single-winner = { $winner } wins in round { $rounds }, but the program names no single winner.
hop-exercise-slip-wrong-winner = Wrong winner
hop-exercise-wrong-winner = { $winner } wins in round { $rounds }, but the program says that { $named } wins.
hop-exercise-slip-wrong-rounds = Wrong number of rounds
hop-exercise-wrong-rounds = { $winner } wins in round { $rounds }, but the program counts { $stated }.
hop-exercise-slip-wrong-letter-value = Gives a letter a wrong value
hop-exercise-wrong-letter-value = The program seems to give the letter { $letter } a wrong value.

## Other rule sets. $rules and $wanted are names that are not translated, such as bwinf.

hop-exercise-slip-other-rules = Follows another rule set
hop-exercise-right-by-other-rules = The program is right by the rule set { $rules }, but it was tested by the rule set { $wanted }.
hop-exercise-wrong-by-other-rules = The program seems to follow the rule set { $rules } and not { $wanted }, but it is wrong by { $rules } too.
hop-exercise-result-of-other-rules = This result is right by the rule set { $rules }.
hop-exercise-rules-latin = In the rule set latin, ä, ö, ü and ß become ae, oe, ue and ss, and line breaks are skipped.
hop-exercise-rules-legacy = In the rule set legacy, each line break counts as the letter n, as happens with str() of a list of lines.
hop-exercise-rules-bwinf = In the rule set bwinf, ä, ö, ü and ß are worth 27 to 30.
hop-exercise-choose-rules = To accept that rule set, add `rules={ $rules }`.

## Known mistakes. The message is a short title. `.advice` follows the wrong result.

hop-exercise-slip-tie-to-amira = Gives a tie to Amira
    .advice = Both players need the same number of hops. Bella hops first, so she wins a tie.
hop-exercise-slip-tie-to-further = Gives a tie to whoever lands further
    .advice = The program seems to give a tie to the player who lands further. Bella hops first, so she wins every tie.
hop-exercise-slip-tie-is-draw = Calls a tie a draw
    .advice = There is no draw. Bella hops first, so she wins when both players need the same number of hops.
hop-exercise-slip-one-round-short = Counts one round too few
    .advice = The program counts one round too few. The first round is round 1, and the hop out of the text counts too.
hop-exercise-slip-one-round-over = Counts one round too many
    .advice = The program counts one round too many. Standing on the starting letter is not a hop.
hop-exercise-slip-drops-umlauts = Drops umlauts
    .advice = The program seems to drop ä, ö, ü and ß, but they count in the race.
hop-exercise-slip-drops-capitals = Drops capital letters
    .advice = The program seems to drop capital letters. A capital letter has the same value as its small letter.
hop-exercise-slip-counts-line-breaks = Counts line breaks
    .advice = The program seems to count each line break as the letter n, as happens with str() of a list of lines.
hop-exercise-slip-last-letter-is-out = Takes the last letter as outside the text
    .advice = The program seems to stop when a player lands on the last letter. A player must hop past it to win.
hop-exercise-slip-end-is-one-too-far = Goes on one place after the last letter
    .advice = The program seems to go on when a player lands directly after the last letter. That player has already won.
hop-exercise-slip-counts-other-characters = Counts spaces and punctuation
    .advice = The program seems to count spaces, punctuation marks or line breaks as places. Only letters count.
hop-exercise-slip-drops-capital-umlauts = Drops Ä, Ö and Ü
    .advice = The program seems to drop Ä, Ö and Ü. They have the same values as ä, ö and ü.
hop-exercise-slip-drops-sharp-s = Drops ß
    .advice = The program seems to drop ß, but it counts in the race.
hop-exercise-slip-sharp-s-as-two-letters = Turns ß into ss
    .advice = The program seems to turn ß into ss, as upper() and casefold() do. In this rule set, ß is one letter that is worth 30.
hop-exercise-slip-umlauts-as-vowels = Turns ä, ö and ü into a, o and u
    .advice = The program seems to turn ä, ö and ü into a, o and u.
hop-exercise-slip-reads-first-line = Reads only the first line
    .advice = The program seems to read only the first line of the file.
hop-exercise-slip-swaps-starts = Swaps the starting letters
    .advice = The program seems to swap the starts. Bella starts on the first letter, and Amira on the second.
hop-exercise-slip-names-loser = Names the loser
    .advice = The program seems to name the loser. The player who needs fewer hops wins.
hop-exercise-slip-pushes-amira = Moves Amira on when both stand on one letter
    .advice = The program seems to move Amira one letter further when she meets Bella. Both may stand on the same letter.
hop-exercise-slip-always-bella = Always names Bella
    .advice = The program named Bella for every text.
hop-exercise-slip-always-amira = Always names Amira
    .advice = The program named Amira for every text.

## Errors in the teacher's case

hop-exercise-error-too-short = the text has fewer than two letters, so there is no race
hop-exercise-error-no-result = this file does not say who wins and after how many rounds
hop-exercise-error-no-result-fix = write a line such as "Amira hat nach 82 Runden gewonnen!", or delete the file so that the result is worked out
