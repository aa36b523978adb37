### Why a student's program stopped. $error is the error report of its programming language.

program-crash = The program crashed: { $error }
program-crash-at = The program crashed in line { $line } of { $file }: { $error }
# The name of a kind of mistake, in the list of the commonest mistakes of a class.
program-slip-crash = Crashes
