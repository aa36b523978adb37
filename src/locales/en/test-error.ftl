### Errors and warnings of `test`. A submission is what one student handed in.

test-error-no-program = no program is named
test-error-no-program-fix = name a file or a folder, as in `test hop solution.py`, or a whole class with `class=`
test-error-not-a-class = this is neither a folder nor a zip file
test-error-empty-class = there are no submissions in it
test-error-class-fix = name a folder or a zip file that has one entry for each student
test-error-class-in-class = { $name } holds the submissions of several students
test-error-class-in-class-fix = name that file itself with `class=`, or move it out of the class
test-error-class-too-large = the class is larger than { $size } MiB
test-error-class-too-large-fix = test it in several parts
test-error-empty-command = the command is empty
test-error-empty-command-fix = write it in quotation marks, as in `run="ruby main.rb"`
test-error-timeout-fix = give a number of seconds from `0.1` to `3600`
