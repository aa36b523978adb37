### `check`. A handout is a Markdown file whose blocks hold commands and their output.

handout-up-to-date =
    { $count ->
        [one] Replayed { $count } command. All output is up to date.
       *[other] Replayed { $count } commands. All output is up to date.
    }
handout-updated =
    { $count ->
        [one] Replayed { $count } command, and updated { $files }.
       *[other] Replayed { $count } commands, and updated { $files }.
    }

handout-stale = the output in { $files } is out of date (- marks the written lines, + the lines that are printed now)
handout-stale-fix = if the new output is right, add `update` to write it into the file
handout-update-in-script = a script or a handout may not update handouts
handout-update-in-script-fix = type this command yourself
handout-open-block = this block is never closed
handout-open-block-fix = end it with a line of three backticks, or of three ~ if it starts with those
handout-stray-line = this line is not a command, and there is no command before it
handout-no-commands = no ludoteca block with a command was found
# $opening is the first line of a block.
handout-shape-fix = start a block with { $opening }, and write > before each command in it
handout-false-start = this block is not replayed, because it is indented too far or no blank line separates it from HTML
handout-now-unicode = { $file } is now saved as UTF-8

handout-help-check = Replay handouts, and show the output that is out of date.
    .files = Markdown files with ludoteca blocks.
    .update = Write the new output into the files.
