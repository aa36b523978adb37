### Errors in the words of a command.

command-open-quote = this quotation mark is never closed
command-open-quote-fix = end the text with another "
command-needs = `{ $command }` needs { $argument }
command-argument-missing = a required argument is missing
command-usage-fix = write `{ $usage }`
command-unexpected = `{ $command }` does not take { $word }
command-quotes-fix = put "quotes" around a name with spaces, and write `{ $usage }`
command-unknown-option = `{ $command }` has no option `{ $name }=`
command-options = its options are { $options }
command-options-and-guess = did you mean { $meant }? All its options are { $options }
command-given-twice = `{ $name }` is given twice
command-given-twice-fix = remove one of the two
# $name is the name of a parameter, such as `size`.
command-wrong-value = `{ $name }` cannot be { $value }
command-choose = choose { $choices }
command-number-fix = give a whole number from { $least } to { $most }
command-empty-path = the file name is empty
command-empty-path-fix = write the name of a file
