### The banner and the prompt of the shell.

shell-banner = <b>ludoteca { $version }</b>: five classroom games. Try one:
shell-banner-keys = `help` explains, `demo` lists the lessons, Tab completes and Ctrl-D leaves.
# Shown below the English banner when the computer is set to this language. Name your own language here.
shell-language-offer = Type `lang { $code }` to use ludoteca in English.
shell-press-enter = (press Enter to go on)
shell-help-clear = Clear the screen.
