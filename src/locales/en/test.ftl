### The results of `test`. A submission is what one student handed in. A case is a set of input files.

## One program

test-summary-pass =
    { $count ->
        [one] <good>The program passes the check.</good>
       *[other] <good>The program passes all { $count } checks.</good>
    }
test-summary-fail =
    { $count ->
        [one] <bad>The program passes { $passed } of { $count } check.</bad>
       *[other] <bad>The program passes { $passed } of { $count } checks.</bad>
    }
test-summary-broken = <bad>The program could not be tested.</bad>
# The content of the file follows.
test-input-file = It fails with this { $file }:
# A few lines of what the program or its compiler printed follow.
test-excerpt = From the output:
test-more-lines =
    { $count ->
        [one] <quiet>({ $count } more line)</quiet>
       *[other] <quiet>({ $count } more lines)</quiet>
    }

## A class

test-column-name = Name
test-column-verdict = Verdict
test-column-checks = Checks
# A slip is a kind of mistake.
test-column-slip = Slip
test-column-programs = Programs
test-column-commonest = Commonest slips
test-class-summary =
    { $count ->
        [one] Passed: { $passed } of { $count } program.
       *[other] Passed: { $passed } of { $count } programs.
    }
test-feedback-hint = Add `feedback=DIR` to get a page for each student that explains the slip.
test-wrote-feedback =
    { $count ->
        [one] Wrote { $count } feedback page in { $folder }.
       *[other] Wrote { $count } feedback pages in { $folder }.
    }

## Why a submission cannot be read

test-cannot-read = The file { $file } cannot be read. It may be damaged or encrypted, or lie in too many zip files.
test-too-large = The submission is too large. It may have at most { $size } MiB and { $files } files, not counting documents and pictures.
