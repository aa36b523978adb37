### The help of Guess Who.

# .invitation is a command that works in a new session. The banner shows it.
who-help-game = Guess Who
    .invitation = ask Barba=SI
    .rules =
        A table lists characters and their attributes. Each question keeps the characters that match it and all earlier questions. You win if exactly one character is left at the end. If none or several are left, you lose.

        Case, accents and spacing do not matter. A yes/no attribute accepts SI, yes, true, 1 and similar words. Twins are characters that no question separates, such as Alex and Max in the built-in table.

        After `who new secret` you look for the bot's character. After `who new think` the bot looks for yours. In `who new duel` you both look, in turns. A wrong guess loses.

who-help-new = Start a game.
    .mode = The kind of game.
    .mode-filter = The original exercise: the answer to every question is yes.
    .mode-secret = You look for the bot's secret character.
    .mode-think = The bot looks for your secret character.
    .mode-duel = You and the bot both look, in turns.
    .table = Use a built-in table. The default is the current table.
    .table-it = The table of the original exercise, in Italian.
    .table-en = The same table in English.
    .table-es = The same table in Spanish.
    .table-de = The same table in German.
    .table-ru = The same table in Russian.
    .bot = Your opponent in a duel: `random`, `greedy`, `perfect` or your own function, as in `who match`. The default is `perfect`.
who-help-load = Read a table of characters.
    .name = The heading or number of the column with the names. By default it is found automatically.
who-help-show = Show the characters that are left.
who-help-ask = Ask a question.
    .question = Attribute=Value, Attribute!=Value, Attribute>Number, Attribute<Number, or only the name of a yes/no attribute.
who-help-questions = Play a file of questions, and give the verdict.
who-help-guess = Guess the bot's character. This ends the game.
    .character = The character's name.
who-help-yes = Answer the bot with yes.
who-help-si = The same as `yes`.
who-help-no = Answer the bot with no.
who-help-end = Give the verdict now, or give up against the bot.
who-help-hint = Show the best next question, and why it is best.
who-help-tree = Draw the best strategy for those who are left.
who-help-solve = The same as `who tree`.
who-help-tree-file = Draw the tree into this file.
who-help-isolate = Find the fewest questions to leave one character.
    .character = The character's name.
    .out = Write the questions to a file that `questions` can play.
who-help-odds = Show how often the first player wins the duel.
who-help-match = Play one duel between two bots.
    .first = The bot that starts. `random` asks any question that splits its characters, `greedy` the most even one, and `perfect` plays for the best chance to win. Your own function gets a turn with `remaining`, `questions` and `opponent`, and returns a question or a name.
    .second = The other bot.
who-help-set = Change a character's value, and start a new game.
    .change = The character's name, and then the attribute with its new value.
who-help-add = Add a character, and start a new game.
    .addition = The new character's name, and then the character whose values are copied.
who-help-remove = Remove a character, and start a new game.
    .character = The character's name.
