### The worksheet of Moodle or Canvas that `test` fills in.

gradebook-unknown = this is neither Moodle's grading worksheet nor Canvas's gradebook
gradebook-unknown-fix = download it again as a CSV file, and name that file without changing it
gradebook-no-column = no column can take the grades
gradebook-no-maximum = the column after { $column } does not hold the maximum grade
gradebook-no-maximum-fix = let the assignment be graded in points, and download the file again
gradebook-several-columns = several columns could take the grades
gradebook-no-such-column = there is no column { $column }, or there are several
gradebook-choose-column-fix = choose with { $options }
gradebook-nobody-matches = no submission has the number of a student in this file
gradebook-nobody-matches-fix = give `class=` the zip file of the same assignment, with the names that Moodle or Canvas gave its entries
gradebook-not-in-gradebook = the gradebook has no row for the work of { $students }
gradebook-not-in-class = these rows of the gradebook have no submission, and stay as they are: { $students }
gradebook-no-score = these submissions have no score, so their rows stay as they are: { $students }
gradebook-needs-report = the filled gradebook needs a CSV file to be written to
gradebook-needs-report-fix = name it, as in `report=grades.csv`
gradebook-missing = this option chooses a column of a gradebook
gradebook-missing-fix = name the file with `gradebook=`
