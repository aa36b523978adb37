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

## Faults. A message with "-slip-" is a short title.

mark-slip-bad-file = The file cannot be read
mark-bad-file = The file cannot be read: { $cause }.
mark-not-a-file = This is not an ordinary file.
mark-slip-no-output = No output
mark-no-output = The file has no output of a program.

## Errors

mark-error-no-outputs = there are no files to mark
mark-error-no-outputs-fix = name the outputs, or a folder that holds them
