### What `load` says when it cannot give a file to a game. The name of the file stands before each error.

load-handout = this is a handout
load-handout-fix = replay it with { $command }
load-unsure = it is not clear what this file holds
# $choices is a list of the next message.
load-unsure-fix = type { $choices }
# A command, and what it would read the file as.
load-choice = { $command }
    .map = { $command } (a map)
    .questions = { $command } (questions)
    .clues = { $command } (words with clues)
    .characters = { $command } (a table of characters)
    .words = { $command } (a word list)
    .text = { $command } (a text)
