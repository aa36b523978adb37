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

## Why a program does not pass. $error is a text from a compiler or from the operating system.

test-no-program = No program in Python, C, C++, Java, JavaScript or Rust was found, and no executable for this system. For another language, give the command with `run=`.
test-cannot-read = The file { $file } cannot be read. It may be damaged or encrypted, or lie in too many zip files.
test-too-large = The submission is too large. It may have at most { $size } MiB and { $files } files, not counting documents and pictures.
test-missing-tool = This program needs { $tool }, which is not installed on this computer.
test-does-not-build = The program does not compile: { $error }
test-build-too-long = The compiler did not finish within { $seconds } seconds.
test-cannot-start = The program could not be started: { $error }
test-ignores-input = The program did not read the input files that it was given.
test-timeout = Timeout: the program was still running after { $seconds } s. It may be in an endless loop.
test-output-limit = The program printed more than { $size } MiB. It may be in an endless loop.
test-memory-limit = The program ran out of memory. It may use at most { $size } MiB.
test-process-limit = The program started more than { $count } processes.

## What ended a program. Each follows "The program crashed:".

test-segmentation-fault = segmentation fault. Look for an index outside an array, a null pointer, or endless recursion.
test-arithmetic-error = arithmetic error. Look for a division by zero.
test-aborted = it was aborted. Look for a write outside an array, or for memory that is freed twice.
test-signal = the system ended it with signal { $number }.

## The names of the slips, for the table of a class.

test-slip-no-program = No program
test-slip-cannot-read = The files cannot be read
test-slip-missing-tool = The language is not installed
test-slip-does-not-build = Does not compile
test-slip-cannot-start = Does not start
test-slip-ignores-input = Does not read the input files
