### The pages of `help`.

help-range = It can be from { $least } to { $most }.
help-default = The default is { $default }.

## Parameters that several commands share

help-parameter-encoding = The encoding of the file. Give it if letters are read wrongly.
help-parameter-force = Replace a file that exists.
help-parameter-all = Show everything, even if it does not fit on the screen.
