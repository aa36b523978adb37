### What `test`, `mark` and `lab` share. A slip is a kind of mistake.

grader-crash = The program crashed: { $error }
grader-crash-at = The program crashed in line { $line } of { $file }: { $error }
# `score` is the percentage of checks that passed. `passed` and `of` count the checks.
grader-report-heading =
    .name = name
    .file = file
    .verdict = verdict
    .score = score
    .passed = passed
    .of = of
    .line = line
    .slip = slip
    .why = why
    .remarks = remarks
    .id = id
    .seed = seed
grader-check-own-case = Makes no other mistake on { $file }
grader-check-ending = Ends without a crash after it has printed its result
grader-check-wording = Uses the wording of the original exercise
grader-too-few-cases = with fewer than the usual { $usual } cases, a wrong program can pass
grader-cannot-tell = So `test` cannot tell whether the program is right. `feedback=DIR` writes a page with the whole output.
grader-wording-differs = The original exercise prints { $expected }, but the program prints { $found }.
grader-verdict-pass = <good>pass</good>
grader-verdict-fail = <bad>fail</bad>
# The output has nothing in it that could be judged.
grader-verdict-unreadable = <warning>unreadable</warning>
# There is no program, or it does not compile.
grader-verdict-broken = <warning>broken</warning>
# The name of a kind of mistake, in the list of the commonest mistakes of a class.
grader-slip-crash = Crashes
grader-slip-wording = Not the wording of the original exercise
grader-slip-timeout = Takes too long
grader-slip-output-limit = Prints too much
grader-slip-memory-limit = Uses too much memory
grader-slip-process-limit = Starts too many processes
grader-slip-disk-limit = Writes too much into files
grader-error-no-case = this game is marked against a case
grader-error-no-input = this case has no file { $file }
grader-error-no-case-fix = give `case=` a folder that has { $file }; `lab` writes such folders
grader-error-several-inputs = the case has several different input files: { $files }
grader-error-several-inputs-fix = copy the one that the programs read to { $file }
grader-error-case-unneeded = this game reads no files, so it has no cases
grader-error-case-unneeded-fix = leave out `case=`
grader-error-report-format = a report is a CSV file or an Excel workbook
grader-error-report-format-fix = end its name with .csv or .xlsx
grader-error-other-option = only `{ $game }` has this option
grader-error-other-option-fix = leave it out
