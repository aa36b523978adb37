### The replies of `chain hint`, `chain solve`, `chain longest` and `chain match`.

## A hint. $command says the suggested word.

chain-solver-hint-wins = Try { $command }. It is proven to win.
chain-solver-hint-loses = Try { $command }. Every word loses against perfect play, but this one is hard to answer.
chain-solver-hint-unproven = Try { $command }. It looks best, but no win is proven.
chain-solver-listed-words-only = The proof counts only the words of the list, so the other team may escape with a plural or another word.
chain-solver-ask-why = `chain hint why` shows why.
chain-solver-no-reply = It ends the game, because no unused word of the list starts with { $letter }.
chain-solver-all-answered = Your opponent must then start with { $letter }, and you can answer every word of the list:
chain-solver-column-reply = If the reply is
chain-solver-column-answer = You win with
chain-solver-answer-not-found = (needs a longer search)
chain-solver-refuted = Your opponent can win by replying { $reply }.
chain-solver-no-explanation = The search found no proof to show.

## Which words win

chain-solver-words =
    { $count ->
        [one] { $count } word starts with { $letter }
       *[other] { $count } words start with { $letter }
    }
chain-solver-openings =
    { $count ->
        [one] { $count } possible first word
       *[other] { $count } possible first words
    }
chain-solver-none-winning = <good>No word is proven to win.</good>
# This label and the next two are followed by a list of words.
chain-solver-winning = <good>{ $count } winning:</good>
chain-solver-losing = <bad>{ $count } losing:</bad>
chain-solver-unproven = <warning>{ $count } unproven:</warning>
chain-solver-traps = Traps: a player who must start a word with one of these letters loses.
chain-solver-trap-no-words =
    { $count ->
        [one] { $letters }: no unused word starts with this letter.
       *[other] { $letters }: no unused word starts with these letters.
    }
chain-solver-trap-answered = { $letters }: the opponent has a winning reply to every word.
chain-solver-trap-searched = { $letters }: a search proves that every word loses.
chain-solver-see-all = `chain solve all` lists every word.
chain-solver-more-effort = The search reached its limit. `chain solve effort={ $effort }` searches ten times as long.

## The longest chain. $total is the number of words in the list.

chain-solver-longest =
    { $count ->
        [one] <good>No chain is longer.</good> It has { $count } word out of { $total }.
       *[other] <good>No chain is longer.</good> It has { $count } words out of { $total }.
    }
chain-solver-longest-inexact =
    { $count ->
        [one] <warning>The search reached its limit, so a longer chain may exist.</warning> This one has { $count } word out of { $total }.
       *[other] <warning>The search reached its limit, so a longer chain may exist.</warning> This one has { $count } words out of { $total }.
    }

## A match of two bots. $bot is first, random or perfect, and is not translated.

chain-solver-first-bot-wins = <first>The first bot ({ $bot }) wins.</first>
chain-solver-second-bot-wins = <second>The second bot ({ $bot }) wins.</second>
chain-solver-match-end =
    { $count ->
        [one] After { $count } word, no unused word starts with { $letter }.
       *[other] After { $count } words, no unused word starts with { $letter }.
    }
