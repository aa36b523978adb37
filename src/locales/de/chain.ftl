### Die Antworten der Wortkette.

chain-theme = Thema
    .about-1 = Tiere aus der Originalaufgabe
    .about-2 = Städte aus der Originalaufgabe
    .about-3 = Pflanzen aus der Originalaufgabe
    .about-en-animals = Tiere, auf Englisch
    .about-en-countries = Länder, auf Englisch
    .about-ru-animals = Tiere, auf Russisch
    .about-ru-cities = Städte in Russland, auf Russisch
    .about-ru-plants = Pflanzen, auf Russisch
    .about-it-countries = Länder, auf Italienisch
    .about-es-countries = Länder, auf Spanisch
    .about-de-countries = Länder, auf Deutsch
    .about-it-animals = Tiere, auf Italienisch
    .about-es-animals = Tiere, auf Spanisch
    .about-de-animals = Tiere, auf Deutsch
    .about-ru-countries = Länder, auf Russisch
    .about-en-world = Städte der Welt, auf Englisch
    .about-ru-world = Städte der Welt, auf Russisch
chain-column-words = Wörter
chain-choose-theme = Wähle ein Thema, etwa mit `chain new de-animals`, oder lade mit `load` eine eigene Liste.
chain-loaded =
    { $count ->
        [one] { $count } Wort geladen: { $first }.
       *[other] { $count } Wörter geladen. Die ersten sind { $first }.
    }
chain-loaded-next = `chain new` startet ein Spiel.
chain-added = { $word } steht jetzt in der Liste.
chain-removed = { $word } ist gestrichen.
chain-list-size =
    { $count ->
        [one] Die Liste hat { $count } Wort.
       *[other] Die Liste hat { $count } Wörter.
    }
chain-edit-kept = `chain new` ohne Thema startet das nächste Spiel mit der geänderten Liste.
chain-edit-for-this-game = Die Änderung gilt bis zum Ende dieses Spiels.
chain-unused =
    { $count ->
        [one] { $count } unbenutztes Wort
       *[other] { $count } unbenutzte Wörter
    }
chain-unused-with-letter =
    { $count ->
        [one] { $count } unbenutztes Wort beginnt mit { $letter }
       *[other] { $count } unbenutzte Wörter beginnen mit { $letter }
    }
chain-words-left-out =
    { $count ->
        [one] … { $count } weiteres …
       *[other] … { $count } weitere …
    }

chain-heading =
    { $count ->
        [one] Liste: <b>{ $list }</b> ({ $count } Wort, bot={ $bot })
       *[other] Liste: <b>{ $list }</b> ({ $count } Wörter, bot={ $bot })
    }
chain-bot-says = <second>Bot:</second> <b>{ $word }</b>
chain-you-open = Du fängst an: Nenne mit `say` ein beliebiges Wort der Liste.
chain-your-turn =
    { $count ->
        [one] Du brauchst ein Wort mit { $letter } <quiet>(noch { $count } Wort)</quiet>.
       *[other] Du brauchst ein Wort mit { $letter } <quiet>(noch { $count } Wörter)</quiet>.
    }
chain-you-win =
    { $count ->
        [one] <good>Du hast gewonnen:</good> Der Bot hat kein Wort mit { $letter }. Die Kette hat { $count } Wort.
       *[other] <good>Du hast gewonnen:</good> Der Bot hat kein Wort mit { $letter }. Die Kette hat { $count } Wörter.
    }
chain-you-lose = <bad>Du hast verloren:</bad> Kein unbenutztes Wort der Liste beginnt mit { $letter }. <quiet>Weiter geht es mit `undo` oder `chain new`.</quiet>
chain-you-resign = <bad>Du gibst auf.</bad>
chain-words-not-said = Das wäre noch möglich gewesen: { $words }.

chain-refused-unknown = <bad>Nein:</bad> { $word } steht nicht in der Liste.
chain-refused-used = <bad>Nein:</bad> { $word } wurde schon genannt.
chain-refused-used-as = <bad>Nein:</bad> { $word } wurde schon genannt, und zwar als { $said }.
chain-refused-letter = <bad>Nein:</bad> { $word } beginnt mit dem falschen Buchstaben.
chain-did-you-mean = Meintest du { $command }?
chain-may-add = <quiet>Mit { $command } lässt du das Wort zu.</quiet>

chain-heading-teams =
    { $count ->
        [one] Liste: <b>{ $list }</b> ({ $count } Wort)
       *[other] Liste: <b>{ $list }</b> ({ $count } Wörter)
    }
chain-first-word = Erstes Wort: <b>{ $word }</b>
chain-team-opens = Team <first>{ $team }</first> fängt an und nennt mit `say` ein beliebiges Wort der Liste.
chain-team-turn =
    { $count ->
        [one] Team <first>{ $team }</first> braucht ein Wort mit { $letter } <quiet>(noch { $count } Wort)</quiet>.
       *[other] Team <first>{ $team }</first> braucht ein Wort mit { $letter } <quiet>(noch { $count } Wörter)</quiet>.
    }
chain-scores = Punkte: { $scores }
chain-score-out = <quiet>{ $team } { $points } (ausgeschieden)</quiet>
chain-team-resigns = <bad>Team { $team } gibt auf und scheidet aus.</bad>
chain-team-passes = Team { $team } passt.
chain-all-passed = Alle Teams haben gepasst, also entscheiden die Punkte.
chain-all-passed-tie = Alle Teams haben gepasst. Bei gleich vielen Punkten gewinnt, wer zuletzt gepasst hat.
chain-teams-out =
    { $count ->
        [one] Kein unbenutztes Wort der Liste beginnt mit { $letter }. Team { $teams } scheidet aus.
       *[other] Kein unbenutztes Wort der Liste beginnt mit { $letter }. Die Teams { $teams } scheiden aus.
    }
chain-team-wins = <good>Team { $team } gewinnt.</good>
