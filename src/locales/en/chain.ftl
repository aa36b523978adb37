### The everyday replies of word chain.

## Themes and lists

# The value is the heading of a column. Each attribute describes one theme.
chain-theme = Theme
    .about-1 = the original exercise's animals
    .about-2 = the original exercise's cities
    .about-3 = the original exercise's plants
    .about-en-animals = animals, in English
    .about-en-countries = countries, in English
    .about-ru-animals = animals, in Russian
    .about-ru-cities = the towns of Russia, in Russian
    .about-ru-plants = plants, in Russian
    .about-it-countries = countries, in Italian
    .about-es-countries = countries, in Spanish
    .about-de-countries = countries, in German
    .about-it-animals = animals, in Italian
    .about-es-animals = animals, in Spanish
    .about-de-animals = animals, in German
    .about-ru-countries = countries, in Russian
    .about-en-world = the cities of the world, in English
    .about-ru-world = the cities of the world, in Russian
chain-column-words = Words
# Name a theme of your own language in the command.
chain-choose-theme = Choose a theme, as in `chain new en-animals`, or `load` a list of your own.
# $first is the first three words of the list.
chain-loaded =
    { $count ->
        [one] Loaded { $count } word: { $first }.
       *[other] Loaded { $count } words, starting with { $first }.
    }
chain-loaded-next = `chain new` starts a game.
chain-added = Added { $word }.
chain-removed = Removed { $word }.
chain-list-size =
    { $count ->
        [one] The list has { $count } word.
       *[other] The list has { $count } words.
    }
chain-edit-kept = `chain new` without a theme starts the next game on the edited list.
chain-edit-for-this-game = The edit lasts until the end of this game.
chain-unused =
    { $count ->
        [one] { $count } unused word
       *[other] { $count } unused words
    }
chain-unused-with-letter =
    { $count ->
        [one] { $count } unused word starts with { $letter }
       *[other] { $count } unused words start with { $letter }
    }
# It stands for the middle of a long chain.
chain-words-left-out = … { $count } more …

## A game. $count after a letter is the number of unused words of the list that start with it.

chain-heading =
    { $count ->
        [one] List: <b>{ $list }</b> ({ $count } word, bot={ $bot })
       *[other] List: <b>{ $list }</b> ({ $count } words, bot={ $bot })
    }
chain-bot-says = <second>Bot:</second> <b>{ $word }</b>
chain-you-open = You start: `say` any word of the list.
chain-your-turn =
    { $count ->
        [one] Your word starts with { $letter } <quiet>({ $count } word left)</quiet>.
       *[other] Your word starts with { $letter } <quiet>({ $count } words left)</quiet>.
    }
chain-you-win =
    { $count ->
        [one] <good>You win:</good> the bot has no word that starts with { $letter }. The chain has { $count } word.
       *[other] <good>You win:</good> the bot has no word that starts with { $letter }. The chain has { $count } words.
    }
chain-you-lose = <bad>You lose:</bad> no unused word of the list starts with { $letter }. <quiet>Try `undo` or `chain new`.</quiet>
chain-you-resign = <bad>You resign.</bad>
chain-words-not-said = These words were still possible: { $words }.

## A refused word

chain-refused-unknown = <bad>No:</bad> { $word } is not in the list.
chain-refused-used = <bad>No:</bad> { $word } has already been said.
# $said is another name or a plural of the same word.
chain-refused-used-as = <bad>No:</bad> { $word } has already been said, as { $said }.
chain-refused-letter = <bad>No:</bad> { $word } starts with the wrong letter.
chain-did-you-mean = Did you mean { $command }?
# $command adds the word to the list.
chain-may-add = <quiet>To allow the word, use { $command }.</quiet>

## Teams. $team is a name that the user chose, so its gender and number are unknown.

chain-heading-teams =
    { $count ->
        [one] List: <b>{ $list }</b> ({ $count } word)
       *[other] List: <b>{ $list }</b> ({ $count } words)
    }
chain-first-word = First word: <b>{ $word }</b>
chain-team-opens = Team <first>{ $team }</first> starts: `say` any word of the list.
chain-team-turn =
    { $count ->
        [one] Team <first>{ $team }</first>: your word starts with { $letter } <quiet>({ $count } word left)</quiet>.
       *[other] Team <first>{ $team }</first>: your word starts with { $letter } <quiet>({ $count } words left)</quiet>.
    }
# $scores is a list such as "Red 3, Blue 2".
chain-scores = Points: { $scores }
# The points of a team that has resigned.
chain-score-out = <quiet>{ $team } { $points } (out)</quiet>
chain-team-resigns = <bad>Team { $team } resigns and is out.</bad>
chain-team-passes = Team { $team } passes.
chain-all-passed = All teams have passed, so the points decide.
chain-all-passed-tie = All teams have passed. Of those with the most points, the one that passed last wins.
# $count is the number of teams.
chain-teams-out =
    { $count ->
        [one] No unused word of the list starts with { $letter }, so team { $teams } is out.
       *[other] No unused word of the list starts with { $letter }, so teams { $teams } are out.
    }
chain-team-wins = <good>Team { $team } wins.</good>
