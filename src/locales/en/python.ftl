### The limits of `test` in the web page.

python-other-language = This page can run only Python. Test this program with ludoteca in a terminal.
python-unsupported = The program needs something that Python in this page lacks: { $error }. If it is not a file that the student forgot, test the program with ludoteca in a terminal.
python-no-commands = this page can run only Python, and no other command
python-no-commands-fix = leave out `run=`, or use ludoteca in a terminal
