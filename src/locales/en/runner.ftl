### Building and running the programs of `test`.

## Why a program does not pass. $error is a text from a compiler or from the operating system.

runner-no-program = No program in Python, C, C++, Java, JavaScript or Rust was found, and no executable for this system. For another language, give the command with `run=`.
runner-missing-tool = This program needs { $tool }, which is not installed on this computer.
runner-does-not-build = The program does not compile: { $error }
runner-build-too-long = The compiler did not finish within { $seconds } seconds.
runner-cannot-start = The program could not be started: { $error }
runner-ignores-input = The program did not read the input files that it was given.
runner-timeout = Timeout: the program was still running after { $seconds } s. It may be in an endless loop.
runner-output-limit = The program printed more than { $size } MiB. It may be in an endless loop.
runner-memory-limit = The program ran out of memory. It may use at most { $size } MiB.
runner-process-limit = The program started more than { $count } processes.

## What ended a program. Each follows "The program crashed:".

runner-segmentation-fault = segmentation fault. Look for an index outside an array, a null pointer, or endless recursion.
runner-arithmetic-error = arithmetic error. Look for a division by zero.
runner-aborted = it was aborted. Look for a write outside an array, or for memory that is freed twice.
runner-signal = the system ended it with signal { $number }.

## The names of the slips, for the table of a class.

runner-slip-no-program = No program
runner-slip-cannot-read = The files cannot be read
runner-slip-missing-tool = The language is not installed
runner-slip-does-not-build = Does not compile
runner-slip-cannot-start = Does not start
runner-slip-ignores-input = Does not read the input files

## What this computer lacks or cannot do, and how a program was tested

runner-missing-library = The program needs something that is missing here: { $error }. Install it, or give a command that has it with `run=`.
runner-may-be-too-old = (It may need a newer version of its language. Install one, or give its command with `run=`.)
runner-tested-with = (Tested with { $version }.)
runner-missing-data = The program was tested without { $files }, because it could copy a file from beside it into the report or the page. Name its folder to test it with all its files.
runner-taken-along = Taken along from the program's folder: { $files }.
runner-recoded = Given to the program in UTF-8: { $files }.
runner-disk-limit = The program wrote too much into files. Its folder may hold at most { $size } MiB. It may be in an endless loop.
runner-slip-missing-library = Needs a library or a newer version
runner-slip-missing-data = Tested without its data files
runner-slip-page-limit = Cannot run in the web page
runner-cannot-confine = this system cannot confine programs, so they could read and change your files and use the network
runner-cannot-confine-fix = test Python programs safely in the web page, ludoteca.html; or add `unconfined` if you trust the programs
runner-unusable-disk = the programs cannot be run in the temporary folder { $folder }: { $error }
runner-unusable-disk-fix = make room on that disk, or set the environment variable TMPDIR (TMP on Windows) to another folder
