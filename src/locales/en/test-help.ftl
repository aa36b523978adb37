### The help of `test`.

test-help-test = Run students' programs, and judge their logic.
    .game = The exercise that the programs solve.
    .programs = A source file, an executable, or a folder or zip file with one submission.
    .class = A folder or a zip file with one submission for each entry, such as Moodle's download.
    .cases = How many cases each program gets.
    .case = A folder with a case of your own.
    .strict = Also require the wording of the original exercise.
    .run = The command that starts the program, for another programming language.
    .before = A line to type before the game starts. Write `|` between several lines.
    .unconfined = Run the programs even if this system cannot confine them.
    .timeout = The seconds that a program may take for one case or one move.
    .report = Write the marks to this .csv or .xlsx file.
    .gradebook = The worksheet from Moodle or Canvas. The report is then this file with the grades filled in.
    .column = The column of the gradebook that takes the grades.
    .feedback = Write a web page for each student into this folder, or into this zip file for Moodle.
