### Die Antworten von `chain hint`, `chain solve`, `chain longest` und `chain match`.

chain-solver-hint-wins = Versuche { $command }. Dieses Wort gewinnt nachweislich.
chain-solver-hint-loses = Versuche { $command }. Gegen perfektes Spiel verliert jedes Wort, aber auf dieses ist die Antwort schwer zu finden.
chain-solver-hint-unproven = Versuche { $command }. Das sieht am besten aus, aber ein Sieg ist nicht bewiesen.
chain-solver-listed-words-only = Der Beweis gilt nur für die Wörter der Liste. Das andere Team kann sich vielleicht mit einer Mehrzahl oder einem anderen Wort retten.
chain-solver-ask-why = `chain hint why` zeigt, warum.
chain-solver-no-reply = Damit endet das Spiel, denn kein unbenutztes Wort der Liste beginnt mit { $letter }.
chain-solver-all-answered = Die Gegenseite braucht dann ein Wort mit { $letter }, und auf jedes Wort der Liste gibt es eine Antwort:
chain-solver-column-reply = Die Gegenseite sagt
chain-solver-column-answer = Dann gewinnt
chain-solver-answer-not-found = (braucht eine längere Suche)
chain-solver-refuted = Die Gegenseite kann mit der Antwort { $reply } gewinnen.
chain-solver-no-explanation = Die Suche hat keinen Beweis gefunden.

chain-solver-words =
    { $count ->
        [one] { $count } Wort beginnt mit { $letter }
       *[other] { $count } Wörter beginnen mit { $letter }
    }
chain-solver-openings =
    { $count ->
        [one] { $count } mögliches erstes Wort
       *[other] { $count } mögliche erste Wörter
    }
chain-solver-none-winning = <good>Für kein Wort ist ein Sieg bewiesen.</good>
chain-solver-winning =
    { $count ->
        [one] <good>{ $count } gewinnt:</good>
       *[other] <good>{ $count } gewinnen:</good>
    }
chain-solver-losing =
    { $count ->
        [one] <bad>{ $count } verliert:</bad>
       *[other] <bad>{ $count } verlieren:</bad>
    }
chain-solver-unproven = <warning>{ $count } ungeklärt:</warning>
chain-solver-traps = Fallen: Wer mit einem dieser Buchstaben beginnen muss, verliert.
chain-solver-trap-no-words =
    { $count ->
        [one] { $letters }: Kein unbenutztes Wort beginnt mit diesem Buchstaben.
       *[other] { $letters }: Kein unbenutztes Wort beginnt mit diesen Buchstaben.
    }
chain-solver-trap-answered = { $letters }: Die Gegenseite hat auf jedes Wort eine Antwort, die gewinnt.
chain-solver-trap-searched = { $letters }: Die Suche beweist, dass jedes Wort verliert.
chain-solver-see-all = `chain solve all` zeigt alle Wörter.
chain-solver-more-effort = Die Suche hat ihre Grenze erreicht. `chain solve effort={ $effort }` sucht zehnmal so lange.

chain-solver-longest = <good>Eine längere Kette gibt es nicht.</good> Wörter in der Kette: { $count } von { $total }.
chain-solver-longest-inexact = <warning>Die Suche hat ihre Grenze erreicht. Vielleicht gibt es eine längere Kette.</warning> Wörter in dieser Kette: { $count } von { $total }.

chain-solver-first-bot-wins = <first>Der erste Bot ({ $bot }) gewinnt.</first>
chain-solver-second-bot-wins = <second>Der zweite Bot ({ $bot }) gewinnt.</second>
chain-solver-match-end =
    { $count ->
        [one] Nach { $count } Wort gibt es kein unbenutztes Wort mit { $letter } mehr.
       *[other] Nach { $count } Wörtern gibt es kein unbenutztes Wort mit { $letter } mehr.
    }
