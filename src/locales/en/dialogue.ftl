### Judging the programs of Room Escape and word chain, which hold a dialogue with the player.

# This follows the explanation of a crash or a timeout.
dialogue-last-input = The last input was { $input }.
dialogue-may-wait-for-command = If the program waits for a command before the game starts, give that command with `before=`.
dialogue-missing-line = The original exercise prints { $expected } here, but the program does not.
dialogue-extra-line = The program prints { $found } here, but the original exercise does not.
dialogue-cases-unneeded = this game has no cases, because the program is played until every situation has come up
dialogue-cases-unneeded-fix = leave out `cases=`
