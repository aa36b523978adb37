### The headings of the spreadsheets that `test` and `mark` write.

# `score` is the percentage of checks that passed. `passed` and `of` count the checks.
report-heading =
    .name = name
    .file = file
    .verdict = verdict
    .score = score
    .passed = passed
    .of = of
    .line = line
    .slip = slip
    .why = why
