### Guess Who: the replies during a game. A $question looks like Barba=SI.

## Yes and no

# The answers on the branches of a tree and in a match.
who-yes = <good>yes</good>
who-no = <bad>no</bad>
# What the player may type to answer the bot, with commas between the words. Case and accents do not
# matter. The lists must contain the two words above.
who-words-for-yes = yes, y, yeah, yep
who-words-for-no = no, n, nope

## The list of characters

who-character-count =
    { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }
who-left-after =
    { $asked ->
        [one] { $left } of { $total } left after { $asked } question
       *[other] { $left } of { $total } left after { $asked } questions
    }
who-heading-name = Name
# The heading of the column that lists a character's true yes/no attributes, such as "Hat, Beard".
who-heading-has = Has
who-ask-about = Ask about: { $attributes }
who-more-characters = `who show all` also lists { $names }.
who-more-attributes = `who show all` also shows { $attributes }.
who-name-column = The names are in the column { $heading }.

## The game of the original exercise

who-filter-start = Ask until exactly one character is left. Try { $example }.
who-step = <b>{ $number }. { $question }</b>: { $left } of { $total } left
who-won-filter =
    { $asked ->
        [one] <good>You win:</good> it is { $name }, after { $asked } question.
       *[other] <good>You win:</good> it is { $name }, after { $asked } questions.
    }
who-lost-nobody-left = <bad>You lose:</bad> nobody is left. Continue with `undo` or `who new`.
who-lost-several-left = <bad>You lose:</bad> { $names } are left, and you need exactly one to win.
# Twins are characters with the same values for all attributes.
who-only-twins = Only twins are left. No question separates them.

## Games against the bot

who-choose-character = Choose one of the characters, and keep it secret.
who-secret-start = The bot has a secret character. `ask` about it, and then `guess` it. A wrong guess loses.
who-your-turn = It is your turn: `ask`, `guess` or `hint`.
who-answer-yes = <b>{ $number }. { $question }?</b> <good>Yes.</good> { $left } of { $total } left.
who-answer-no = <b>{ $number }. { $question }?</b> <bad>No.</bad> { $left } of { $total } left.
who-bot-has-left = The bot has { $left } of { $total } left.
# The bot's questions. A player may type them too, so their words must be in games/who/synonyms.rs or its data.
who-question-about =
    .man = Is your character a man?
    .woman = Is your character a woman?
    .black = Does your character have black hair?
    .red = Does your character have red hair?
    .blond = Does your character have blond hair?
    .brown = Does your character have brown hair?
    .white = Does your character have white hair?
    .grey = Does your character have grey hair?
    .short = Does your character have short hair?
    .long = Does your character have long hair?
    .glasses = Does your character wear glasses?
    .hat = Does your character wear a hat?
    .moustache = Does your character have a moustache?
    .beard = Does your character have a beard?
    .bald = Is your character bald?
# The questions about the other attributes of a table.
who-question-yes-no = Is { $attribute } true of your character?
who-question-value = Does your character have the value { $value } for { $attribute }?
# In the next three messages, `yes` and `no` may be translated with words from who-words-for-yes and -no.
# $question is one of the sentences above.
who-bot-asks = <second>Bot:</second> <b>{ $question }</b>  <quiet>`yes` or `no`</quiet>
# $names is one name, or a list such as "Alex or Max".
who-bot-guesses = <second>Bot:</second> <b>Is it { $names }?</b>  <quiet>`yes` or `no`</quiet>
who-bot-guesses-many = <second>Bot:</second> <b>Is it one of { $names }?</b>  <quiet>`yes` or `no`</quiet>
who-over = The game is over. `who new` starts another one.
who-won = <good>You win.</good> The bot's character was { $secret }.
who-lost = <bad>You lose.</bad> The bot's character was { $secret }.
who-lost-to-twin = <bad>You lose.</bad> The bot's character was { $secret }, the twin of { $guessed }.
who-bot-found = <second>The bot has found your character.</second>
who-bot-stopped = <second>The bot stops with { $left } of { $total } left.</second>
who-bot-failed = <warning>The bot cannot find your character.</warning> Nobody else fits your answers. `undo` takes an answer back.
who-you-asked =
    { $count ->
        [one] You asked { $count } question.
       *[other] You asked { $count } questions.
    }
who-bot-asked =
    { $count ->
        [one] The bot asked { $count } question.
       *[other] The bot asked { $count } questions.
    }
# $average and $worst are numbers of questions.
who-best-strategy = The best strategy needs { $average } on average and { $worst } at most.
who-best-strategy-found = The best strategy that was found needs { $average } on average and { $worst } at most.
# This follows one of the two messages above. "It" is the strategy, and $count is a number of questions.
who-needed-for-secret = For this character it needs { $count }.

## A match between two bots. $bot is random, greedy or perfect.

who-heading-bot = Bot
# A turn is a question or a guess.
who-heading-turn = Turn
who-heading-answer = Answer
# How many characters are still possible.
who-heading-left = Left
who-match-turns-not-shown =
    { $count ->
        [one] The first turn is not shown.
       *[other] The first { $count } turns are not shown.
    }
who-match-first-wins =
    { $count ->
        [one] <first>The first bot ({ $bot }) wins</first> after { $count } turn.
       *[other] <first>The first bot ({ $bot }) wins</first> after { $count } turns.
    }
who-match-second-wins =
    { $count ->
        [one] <second>The second bot ({ $bot }) wins</second> after { $count } turn.
       *[other] <second>The second bot ({ $bot }) wins</second> after { $count } turns.
    }

## Editing the table

# $value looks like Occhiali=SI.
who-edit-set = <key>{ $name }</key> now has { $value }.
who-edit-add = Added <key>{ $name }</key>, with the same values as { $other }.
who-edit-remove = Removed <key>{ $name }</key>.
who-edit-new-game =
    { $count ->
        [one] A new game starts with { $count } character.
       *[other] A new game starts with { $count } characters.
    }
