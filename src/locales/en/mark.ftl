### The command `mark`, and what it shares with `test`. An "output" is a file that holds what a
### student's program printed.

mark-help-mark = Judge the saved outputs of students' programs.
    .game = The exercise.
    .file = What the programs printed, or folders of such files.
    .case = The folder of the case that the programs ran on.
    .strict = Require the wording of the original exercise too.
    .report = Write the verdicts as a CSV file or an Excel workbook.

## The reply

mark-column-file = File
mark-column-verdict = Verdict
mark-column-line = Line
mark-column-why = Why
# A few lines of the output follow.
mark-excerpt = From the output:
mark-summary =
    { $count ->
        [one] { $count } output: { $pass } pass, { $fail } fail, { $unreadable } unreadable.
       *[other] { $count } outputs: { $pass } pass, { $fail } fail, { $unreadable } unreadable.
    }
mark-summary-in-folder =
    { $count ->
        [one] { $count } output in { $folder }: { $pass } pass, { $fail } fail, { $unreadable } unreadable.
       *[other] { $count } outputs in { $folder }: { $pass } pass, { $fail } fail, { $unreadable } unreadable.
    }
# A line of the tick list of `test`, for a case that the teacher made.
mark-check-own-case = Is right on { $file }

## Faults. A message with "-slip-" is a short title.

mark-slip-bad-file = The file cannot be read
mark-bad-file = The file cannot be read: { $cause }.
mark-not-a-file = This is not an ordinary file.
mark-slip-no-output = No output
mark-no-output = The file has no output of a program.
mark-slip-wording = Not the wording of the original exercise
mark-wording-differs = The original exercise prints { $expected }, but the program prints { $found }.

## Errors

mark-error-no-outputs = there are no files to mark
mark-error-no-outputs-fix = name the outputs, or a folder that holds them
mark-error-rules = only `hop` has rule sets
mark-error-rules-fix = leave out `rules=`
mark-error-no-case = this game is marked against a case
mark-error-no-input = this case has no file { $file }
mark-error-no-case-fix = give `case=` a folder that has { $file }; `lab` writes such folders
mark-error-several-inputs = the case has several different input files: { $files }
mark-error-several-inputs-fix = copy the one that the programs read to { $file }
mark-error-case-unneeded = this game reads no files, so it has no cases
mark-error-case-unneeded-fix = leave out `case=`
